#include "ui/shell/new_game_dialog.h"

#include "core/explain/boards.h"
#include "ui/card/rich_label.h"
#include "ui/paint/painter.h"

#include <QButtonGroup>
#include <QDialogButtonBox>
#include <QPainter>
#include <QPushButton>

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
    paintBoard(painter, {*scene.rules, QRectF(0, 0, side, side), pixelRatio, false}, scene, Theme::current());
    painter.end();
    return picture;
}

} // namespace

NewGameDialog::NewGameDialog(QWidget* window, const Order& last) : QDialog(window), box_(new OrderBox({.grade = true}))
{
    setWindowTitle(tr("New game"));
    box_->setOrder(last);
    auto* rules = new RichLabel("rules");
    rules->setFixedHeight(fontMetrics().height() * 3);
    const auto tellRules = [this, rules] { rules->display({Boards::rules(order().variant)}); };
    connect(box_, &OrderBox::chosen, this, tellRules);
    tellRules();

    constexpr int across = 4;
    const int side = fontMetrics().height() * 7;
    auto* tiles = new QGridLayout;
    auto* group = new QButtonGroup(this);
    for (int index = 0; const Variant::Kind kind : Variant::kinds) {
        QToolButton* tile = newButton(qPrintable(QStringLiteral("kind%1").arg(index)));
        tile->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        tile->setText(Boards::name(kind));
        tile->setToolTip(Boards::rules(Variant::of(kind, 3)).plain());
        tile->setIcon(samplePicture(kind, side, devicePixelRatioF()));
        tile->setIconSize({side, side});
        tile->setFocusPolicy(Qt::StrongFocus);
        tile->setCheckable(true);
        tile->setChecked(kind == order().variant.kind());
        group->addButton(tile);
        tiles->addWidget(tile, index / across, index % across);
        tiles->setColumnStretch(index++ % across, 1);
        connect(tile, &QToolButton::toggled, this, [this, kind, tellRules](bool on) {
            if (on)
                box_->setKind(kind);
            tellRules();
        });
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* start = buttons->addButton(tr("Start playing"), QDialogButtonBox::AcceptRole);
    start->setObjectName(QStringLiteral("startGame"));
    start->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(12);
    layout->addLayout(tiles);
    layout->addWidget(rules);
    layout->addLayout(newRow({box_, nullptr, buttons}));
    group->checkedButton()->setFocus();
}

} // namespace pasapas
