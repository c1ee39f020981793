#include "ui/shell/board_chooser.h"

#include "core/explain/boards.h"
#include "ui/card/rich_label.h"
#include "ui/paint/painter.h"

#include <QButtonGroup>
#include <QPainter>

namespace pasapas {
namespace {

/// A real puzzle of that kind, small enough to make at once and to read at this size.
QIcon samplePicture(Variant::Kind kind, int side, double pixelRatio)
{
    const int size = kind == Variant::Kind::Magic                                           ? 3
                     : kind == Variant::Kind::Killer                                        ? 4
                     : kind == Variant::Kind::Latin || kind == Variant::Kind::DiagonalLatin ? 5
                                                                                            : 6;
    const Variant variant = Variant::of(kind, size);
    Random random(1);
    const Scene scene(generate({variant.grades().front(), Symmetry::Rotate, {}, variant}, random).value_or(Puzzle()));
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBoard(painter, {*scene.rules, QRectF(0, 0, side, side), pixelRatio, BoardGeometry::Labels::None}, scene,
               Theme::current());
    painter.end();
    return picture;
}

} // namespace

BoardChooser::BoardChooser(const Variant& variant) : kinds_(new QButtonGroup(this)), size_(new OrderBox({}))
{
    size_->setOrder({.variant = variant});
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(6);
    for (const Variant::Kind kind : Variant::named)
        pictures->addWidget(newKindButton(kind));

    auto* rules = new RichLabel("rules");
    // Room for the longest, so that nothing moves when another is chosen.
    rules->setMinimumHeight(fontMetrics().lineSpacing() * 5 / 2);
    rules->setAlignment(Qt::AlignVCenter);
    const auto tellRules = [this, rules] { rules->display({Boards::rules(this->variant())}); };
    connect(size_, &OrderBox::chosen, this, &BoardChooser::chosen);
    connect(this, &BoardChooser::chosen, rules, tellRules);
    tellRules();

    auto* details = new QHBoxLayout;
    details->setSpacing(12);
    details->addWidget(size_);
    details->addWidget(rules, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(pictures);
    layout->addLayout(details);
}

QToolButton* BoardChooser::newKindButton(Variant::Kind kind)
{
    const int side = fontMetrics().height() * 9 / 2;
    QToolButton* button = newButton(qPrintable(QStringLiteral("kind%1").arg(static_cast<int>(kind))));
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setText(Boards::name(kind));
    button->setToolTip(Boards::rules(Variant::of(kind, 3)).plain());
    button->setAccessibleDescription(button->toolTip());
    button->setIcon(samplePicture(kind, side, devicePixelRatioF()));
    button->setIconSize({side, side});
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setChecked(kind == variant().kind());
    // Tab stops at the one chosen, and the arrows go to the others.
    button->setFocusPolicy(button->isChecked() ? Qt::StrongFocus : Qt::ClickFocus);
    kinds_->addButton(button);
    connect(button, &QToolButton::toggled, this, [this, kind](bool on) {
        if (!on)
            return;
        size_->setKind(kind);
        emit chosen();
    });
    return button;
}

void BoardChooser::focusChosenKind()
{
    kinds_->checkedButton()->setFocus(Qt::TabFocusReason);
}

} // namespace pasapas
