#include "ui/tools/drawing_bar.h"

#include "ui/board/spoken_cell.h"
#include "ui/common/lengths.h"
#include "ui/common/scale.h"
#include "ui/paint/shapes.h"
#include "ui/paint/theme.h"

#include <QPainter>

namespace pasapas {
namespace {

QIcon swatchOf(int colour, int side, double pixelRatio)
{
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme::Pair colours = Theme::current().colour(colour);
    painter.setPen(QPen(colours.ink, side / 10.0, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours.tint);
    const double rim = side * 0.19;
    painter.drawPath(badgeShape(static_cast<Shape>(colour), QRectF(rim, rim, side - 2 * rim, side - 2 * rim)));
    painter.end();
    return picture;
}

} // namespace

DrawingBar::DrawingBar(Tools& tools, const Session& session, QAction* clear, QAction* judge)
    : tools_(tools), clear_(clear), judge_(judge)
{
    connect(&tools, &Tools::changed, this, &DrawingBar::render);
    connect(&session, &Session::started, this, &QWidget::hide);
    connect(&session, &Session::finished, this, [this] { tools_.setTool(Tools::Tool::Write); });
    hide();
}

void DrawingBar::build()
{
    auto* colours = newRow({});
    colours->setSpacing(4);
    for (int colour = 1; QToolButton * &swatch : swatches_) {
        swatch = newButton(qPrintable(QStringLiteral("colour%1").arg(colour)));
        swatch->setCheckable(true);
        swatch->setToolButtonStyle(Qt::ToolButtonIconOnly);
        colours->addWidget(swatch);
        connect(swatch, &QToolButton::clicked, this, [this, chosen = colour++] { tools_.takeColour(chosen); });
    }
    strong_ = newButton("strongLink");
    weak_ = newButton("weakLink");
    chain_ = newButton("wholeChain");
    chain_->setCheckable(true);
    connect(chain_, &QToolButton::clicked, this, [this] {
        if (!tools_.drawsChain())
            tools_.toggleChain();
        render();
    });
    erase_ = newButton("clearColours");
    check_ = newButton("judgeDrawing", Look::Primary);
    done_ = newButton("colouringDone");
    for (QToolButton* button : {strong_, weak_}) {
        button->setCheckable(true);
        connect(button, &QToolButton::clicked, this, [this, strong = button == strong_] {
            if (!tools_.drawsLinks(strong))
                tools_.toggleLinks(strong);
            render();
        });
    }
    connect(erase_, &QToolButton::clicked, clear_, &QAction::trigger);
    connect(check_, &QToolButton::clicked, judge_, &QAction::trigger);
    connect(done_, &QToolButton::clicked, this, [this] { tools_.setTool(Tools::Tool::Write); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(colours);
    layout->addLayout(newRow({strong_, weak_, chain_, nullptr, check_, erase_, done_}));
    scaleLayout(layout, currentScale());
}

void DrawingBar::render()
{
    if (tools_.tool() != Tools::Tool::Colour && tools_.tool() != Tools::Tool::Link && !tools_.penInput().hasColour()) {
        hide();
        return;
    }
    if (done_ == nullptr)
        build();
    const int side = fontMetrics().height() * 3 / 2;
    for (int index = 0; index < colourCount; ++index) {
        swatches_[index]->setText(SpokenCell::colour(index));
        const QKeySequence key(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index));
        swatches_[index]->setToolTip(
            QStringLiteral("%1 (%2)").arg(SpokenCell::colour(index), key.toString(QKeySequence::NativeText)));
        swatches_[index]->setIcon(swatchOf(index, side, devicePixelRatioF()));
        swatches_[index]->setIconSize({side, side});
        swatches_[index]->setChecked(tools_.colour() == index + 1);
    }
    strong_->setText(tr("Strong link"));
    strong_->setToolTip(tr("A solid line: at least one of the two candidates is true (S)"));
    strong_->setChecked(tools_.drawsLinks(true));
    weak_->setText(tr("Weak link"));
    weak_->setToolTip(tr("A dashed line: the two candidates cannot both be true (Shift+S)"));
    weak_->setChecked(tools_.drawsLinks(false));
    chain_->setText(tr("By turns"));
    chain_->setToolTip(tr("Draw a whole chain, strong and weak by turns (G)"));
    chain_->setChecked(tools_.drawsChain());
    erase_->setText(tr("Clear all"));
    erase_->setToolTip(clear_->toolTip());
    check_->setText(tr("Check it"));
    check_->setToolTip(judge_->toolTip());
    done_->setText(tr("Done"));
    // The pen has its own buttons, and takes only the colours from here.
    for (QToolButton* button : {strong_, weak_, chain_, check_, erase_, done_})
        button->setVisible(!tools_.penInput().hasColour());
    show();
}

} // namespace pasapas
