#include "ui/play/colour_bar.h"

#include "ui/board/spoken_cell.h"
#include "ui/paint/shapes.h"
#include "ui/paint/theme.h"
#include "ui/play/palette.h"

#include <QPainter>
#include <QToolButton>

namespace pasapas {

namespace {

QIcon swatchOf(Role role, int side, double pixelRatio)
{
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().inkOf(role), 2));
    painter.setBrush(Theme::current().tintOf(role));
    painter.drawPath(badgeShape(role, QRectF(3, 3, side - 6, side - 6)));
    painter.end();
    return picture;
}

} // namespace

ColourBar::ColourBar(Palette& palette, QAction* clear) : palette_(palette), done_(newButton("colouringDone"))
{
    for (int colour = 1; QToolButton * &swatch : swatches_) {
        swatch = newButton(qPrintable(QStringLiteral("colour%1").arg(colour)));
        swatch->setCheckable(true);
        swatch->setToolButtonStyle(Qt::ToolButtonIconOnly);
        connect(swatch, &QToolButton::clicked, this, [this, chosen = colour++] { palette_.setColour(chosen); });
    }
    setLayout(newRow({swatches_[0], swatches_[1], swatches_[2], swatches_[3], nullptr, newButton(clear), done_}));
    layout()->setContentsMargins({});
    connect(done_, &QToolButton::clicked, this, [this] { palette_.setColour(0); });
    connect(&palette, &Palette::changed, this, &ColourBar::retranslateUi);
    hide();
}

void ColourBar::retranslateUi()
{
    setVisible(palette_.colour() != 0);
    if (isHidden())
        return;

    const int side = fontMetrics().height() * 5 / 4;
    for (int index = 0; index < colourCount; ++index) {
        swatches_[index]->setText(SpokenCell::colour(index));
        swatches_[index]->setToolTip(SpokenCell::colour(index));
        swatches_[index]->setIcon(swatchOf(partRole(index), side, devicePixelRatioF()));
        swatches_[index]->setIconSize({side, side});
        swatches_[index]->setChecked(palette_.colour() == index + 1);
    }
    done_->setText(tr("Done"));
}

} // namespace pasapas
