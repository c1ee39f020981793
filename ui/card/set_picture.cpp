#include "ui/card/set_picture.h"

#include <QMouseEvent>
#include <QPainter>

namespace pasapas {

SetPicture::SetPicture()
{
    setObjectName(QStringLiteral("picture"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void SetPicture::display(Picture picture, int digitCount)
{
    picture_ = std::move(picture);
    digitCount_ = digitCount;
    setAccessibleName(picture_.plain());
    measure();
    setVisible(!picture_.empty());
}

void SetPicture::measure()
{
    diagram_.reset();
    wanted_ = static_cast<int>(SetDiagram::heightFor(picture_, digitCount_, font(), width()));
    updateGeometry();
    update();
}

const SetDiagram& SetPicture::diagram()
{
    return diagram_ ? *diagram_ : diagram_.emplace(picture_, digitCount_, font(), rect());
}

QSize SetPicture::sizeHint() const
{
    return {0, wanted_};
}

QSize SetPicture::minimumSizeHint() const
{
    constexpr int mostLines = 7;
    const int lines = std::min(static_cast<int>(picture_.rows.size()) + (picture_.circles.empty() ? 0 : 1), mostLines);
    return {0, std::min(wanted_, lines * (fontMetrics().height() + 2))};
}

void SetPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    diagram().paint(painter, Theme::current());
}

void SetPicture::resizeEvent(QResizeEvent* event)
{
    diagram_.reset();
    if (event->size().width() != event->oldSize().width())
        measure();
}

void SetPicture::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        measure();
    QWidget::changeEvent(event);
}

void SetPicture::mouseMoveEvent(QMouseEvent* event)
{
    CellSet cells;
    for (std::size_t row = 0; row < picture_.rows.size(); ++row)
        if (diagram().rowRect(row).contains(event->position()))
            cells = picture_.rows[row].cells();
    setCursor(diagram().stepAt(event->position()) > 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    emit pointed(cells);
}

void SetPicture::mouseReleaseEvent(QMouseEvent* event)
{
    if (const int step = diagram().stepAt(event->position()); step > 0)
        emit stepChosen(step);
}

void SetPicture::leaveEvent(QEvent* /*event*/)
{
    emit pointed({});
}

} // namespace pasapas
