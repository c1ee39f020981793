#include "ui/shell/board_chooser.h"

#include "core/explain/boards.h"
#include "core/explain/kinds.h"
#include "ui/card/rich_label.h"
#include "ui/paint/painter.h"
#include "ui/paint/rule_picture.h"

#include <QButtonGroup>
#include <QComboBox>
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

BoardChooser::BoardChooser(const Variant& variant)
    : kinds_(new QButtonGroup(this)), genre_(newList("genre")), size_(new PuzzleSpecBox({}))
{
    size_->setSpec({.variant = variant});
    auto* pictures = new QHBoxLayout;
    pictures->setSpacing(6);
    for (const Variant::Kind kind : Variant::named)
        pictures->addWidget(newKindButton(kind));
    pictures->addWidget(newGenreButton());

    auto* rules = new RichLabel("rules");
    // Room for the longest, so that nothing moves when another is chosen.
    rules->setMinimumHeight(fontMetrics().lineSpacing() * 7 / 2);
    rules->setAlignment(Qt::AlignVCenter);
    const auto tellRules = [this, rules] { rules->display({Boards::rules(this->variant())}); };
    connect(size_, &PuzzleSpecBox::chosen, this, &BoardChooser::chosen);
    connect(this, &BoardChooser::chosen, rules, tellRules);
    tellRules();

    auto* details = new QHBoxLayout;
    details->setSpacing(12);
    details->addWidget(genre_);
    details->addWidget(size_);
    details->addWidget(rules, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(pictures);
    layout->addLayout(details);
}

QToolButton* BoardChooser::newPictureButton(const char* name, const QString& text, const QIcon& picture, bool checked)
{
    QToolButton* button = newButton(name);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setText(text);
    button->setIcon(picture);
    button->setIconSize({pictureSide(), pictureSide()});
    button->setCheckable(true);
    button->setAutoExclusive(true);
    button->setChecked(checked);
    // Tab stops at the one chosen, and the arrows go to the others.
    button->setFocusPolicy(checked ? Qt::StrongFocus : Qt::ClickFocus);
    kinds_->addButton(button);
    return button;
}

QToolButton* BoardChooser::newKindButton(Variant::Kind kind)
{
    QToolButton* button = newPictureButton(qPrintable(QStringLiteral("kind%1").arg(static_cast<int>(kind))),
                                           Boards::name(kind), samplePicture(kind, pictureSide(), devicePixelRatioF()),
                                           kind == variant().kind() && variant().genre == nullptr);
    button->setToolTip(Boards::rules(Variant::of(kind, 3)).plain());
    button->setAccessibleDescription(button->toolTip());
    connect(button, &QToolButton::toggled, this, [this, kind](bool on) {
        if (!on)
            return;
        size_->setKind(kind);
        emit chosen();
    });
    return button;
}

QToolButton* BoardChooser::newGenreButton()
{
    const Genre* first = variant().genre != nullptr ? variant().genre : Genre::all().data();
    for (const Genre& genre : Genre::all())
        genre_->addItem(Kinds::translated(genre.name));
    genre_->setCurrentIndex(static_cast<int>(first - Genre::all().data()));
    genre_->setAccessibleName(tr("Modern variant"));
    genre_->setHidden(variant().genre == nullptr);
    const auto pictureOf = [this](const Genre& genre) {
        return rulePicture(*genre.uses.front(), pictureSide(), devicePixelRatioF());
    };
    QToolButton* button = newPictureButton("kindModern", tr("Modern"), pictureOf(*first), variant().genre != nullptr);
    button->setToolTip(tr("Thermometers, arrows, dots and more."));
    button->setAccessibleDescription(button->toolTip());
    const auto choose = [=, this] {
        const Genre& genre = Genre::all()[genre_->currentIndex()];
        button->setIcon(pictureOf(genre));
        size_->setGenre(genre);
        emit chosen();
    };
    connect(genre_, &QComboBox::activated, this, choose);
    connect(button, &QToolButton::toggled, this, [this, choose](bool on) {
        genre_->setVisible(on);
        if (on)
            choose();
    });
    return button;
}

void BoardChooser::focusChosenKind()
{
    kinds_->checkedButton()->setFocus(Qt::TabFocusReason);
}

} // namespace pasapas
