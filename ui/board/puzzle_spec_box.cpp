#include "ui/board/puzzle_spec_box.h"

#include "core/explain/boards.h"
#include "core/explain/kinds.h"

#include <QComboBox>

namespace pasapas {

PuzzleSpecBox::PuzzleSpecBox(Lists lists)
    : genres_(lists.genres), kind_(newList("boardKind")), size_(newList("boardSize")), grade_(newList("boardGrade"))
{
    setLayout(newRow({kind_, size_, grade_}));
    layout()->setContentsMargins({});
    kind_->setVisible(lists.kind);
    grade_->setVisible(lists.grade);
    connect(kind_, &QComboBox::activated, this, [this](int index) {
        if (const int named = static_cast<int>(Variant::named.size()); index < named)
            setKind(Variant::named[index]);
        else
            setGenre(Genre::all()[index - named]);
    });
    connect(size_, &QComboBox::activated, this, [this] { spec_.variant.size = size_->currentData().toInt(); });
    connect(grade_, &QComboBox::activated, this, [this] { spec_.grade = allGrades[grade_->currentData().toInt()]; });
    for (QComboBox* list : {kind_, size_, grade_})
        connect(list, &QComboBox::activated, this, [this] {
            setSpec(spec_);
            emit chosen();
        });
    render();
}

void PuzzleSpecBox::setKind(Variant::Kind kind)
{
    PuzzleSpec spec = spec_;
    // A magic square's size says nothing about the size wanted of the next kind.
    spec.variant = Variant::of(kind, kind == Variant::Kind::Magic ? 3
                                     : spec_.variant.magic        ? Variant().size
                                                                  : spec_.variant.size);
    setSpec(spec);
}

void PuzzleSpecBox::setGenre(const Genre& genre)
{
    PuzzleSpec spec = spec_;
    spec.variant = {.size = spec_.variant.genre != nullptr ? spec_.variant.size : Variant().size, .genre = &genre};
    setSpec(spec);
}

void PuzzleSpecBox::setSpec(const PuzzleSpec& spec)
{
    spec_ = spec;
    if (const std::vector<int> sizes = spec_.variant.sizes(); !sizes.empty()) {
        spec_.variant.size =
            std::ranges::min(sizes, {}, [this](int size) { return std::abs(size - spec_.variant.size); });
        const std::vector<Grade> grades = spec_.variant.grades();
        spec_.grade = std::ranges::min(grades, {}, [this](Grade grade) {
            return std::abs(static_cast<int>(grade) - static_cast<int>(spec_.grade));
        });
    }
    render();
}

void PuzzleSpecBox::render()
{
    for (QComboBox* list : {kind_, size_, grade_})
        list->clear();
    for (const Variant::Kind kind : Variant::named)
        kind_->addItem(Boards::name(kind));
    for (const Genre& genre : genres_ ? Genre::all() : std::span<const Genre>())
        kind_->addItem(Kinds::translated(genre.name));
    for (const int size : spec_.variant.sizes())
        size_->addItem(Boards::size(size), size);
    for (const Grade grade : spec_.variant.grades())
        grade_->addItem(Names::grade(grade), static_cast<int>(grade));
    kind_->setCurrentIndex(static_cast<int>(spec_.variant.kind()));
    if (spec_.variant.genre != nullptr)
        kind_->setCurrentText(Kinds::translated(spec_.variant.genre->name));
    size_->setCurrentIndex(size_->findData(spec_.variant.size));
    grade_->setCurrentIndex(grade_->findData(static_cast<int>(spec_.grade)));
    kind_->setAccessibleName(tr("Kind of board"));
    size_->setAccessibleName(tr("Size"));
    grade_->setAccessibleName(tr("Grade"));
}

} // namespace pasapas
