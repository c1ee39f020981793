#include "ui/board/order_box.h"

#include "core/explain/boards.h"
#include "core/explain/kinds.h"

#include <QComboBox>

namespace pasapas {

OrderBox::OrderBox(Lists lists)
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
    connect(size_, &QComboBox::activated, this, [this] { order_.variant.size = size_->currentData().toInt(); });
    connect(grade_, &QComboBox::activated, this, [this] { order_.grade = allGrades[grade_->currentData().toInt()]; });
    for (QComboBox* list : {kind_, size_, grade_})
        connect(list, &QComboBox::activated, this, [this] {
            setOrder(order_);
            emit chosen();
        });
    retranslateUi();
}

void OrderBox::setKind(Variant::Kind kind)
{
    Order order = order_;
    // A magic square's size says nothing about the size wanted of the next kind.
    order.variant = Variant::of(kind, kind == Variant::Kind::Magic ? 3
                                      : order_.variant.magic       ? Variant().size
                                                                   : order_.variant.size);
    setOrder(order);
}

void OrderBox::setGenre(const Genre& genre)
{
    Order order = order_;
    order.variant = {.size = order_.variant.genre != nullptr ? order_.variant.size : Variant().size, .genre = &genre};
    setOrder(order);
}

void OrderBox::setOrder(const Order& order)
{
    order_ = order;
    if (const std::vector<int> sizes = order_.variant.sizes(); !sizes.empty()) {
        order_.variant.size =
            std::ranges::min(sizes, {}, [this](int size) { return std::abs(size - order_.variant.size); });
        const std::vector<Grade> grades = order_.variant.grades();
        order_.grade = std::ranges::min(grades, {}, [this](Grade grade) {
            return std::abs(static_cast<int>(grade) - static_cast<int>(order_.grade));
        });
    }
    retranslateUi();
}

void OrderBox::retranslateUi()
{
    for (QComboBox* list : {kind_, size_, grade_})
        list->clear();
    for (const Variant::Kind kind : Variant::named)
        kind_->addItem(Boards::name(kind));
    for (const Genre& genre : genres_ ? Genre::all() : std::span<const Genre>())
        kind_->addItem(Kinds::translated(genre.name));
    for (const int size : order_.variant.sizes())
        size_->addItem(Boards::size(size), size);
    for (const Grade grade : order_.variant.grades())
        grade_->addItem(Names::grade(grade), static_cast<int>(grade));
    kind_->setCurrentIndex(static_cast<int>(order_.variant.kind()));
    if (order_.variant.genre != nullptr)
        kind_->setCurrentText(Kinds::translated(order_.variant.genre->name));
    size_->setCurrentIndex(size_->findData(order_.variant.size));
    grade_->setCurrentIndex(grade_->findData(static_cast<int>(order_.grade)));
    kind_->setAccessibleName(tr("Kind of board"));
    size_->setAccessibleName(tr("Size"));
    grade_->setAccessibleName(tr("Grade"));
}

} // namespace pasapas
