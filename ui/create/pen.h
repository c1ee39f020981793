#pragma once

#include "core/board/kinds/kinds.h"
#include "core/board/plan.h"
#include "core/explain/wording.h"

#include <QCoreApplication>

namespace pasapas {

/// The kind of rule in hand, with its number, and what tracing some cells with it makes of a plan.
class Pen {
    Q_DECLARE_TR_FUNCTIONS(Pen)

public:
    using Trace = std::vector<Cell>;

    /// A jigsaw's regions are no constraint, but are chosen and drawn like one.
    static const ConstraintKind regions;

    explicit Pen(const ConstraintKind& kind = kinds::thermometer, int size = Plan().size);

    const ConstraintKind& kind() const { return *kind_; }
    const QString& number() const { return number_; }
    /// Whether its numbers are digits of the board, which are not typed figure by figure.
    bool takesDigits() const { return kind_ == &regions || kind_->numbers.most > 1; }
    bool awaitsTwin() const { return !shape_.empty(); }
    /// Why the last stroke was refused, if it was.
    const Wording& refusal() const { return refusal_; }

    /// Draws what has been traced or, if that very thing is there, takes it off.
    Plan draw(const Plan& plan, Trace trace);
    /// One more figure or digit for what has been traced, which it draws if need be. One cell of an area stands for all
    /// of it.
    Plan type(const Plan& plan, Trace trace, int figure);
    /// The whole number at once, for what has been traced and for those to come.
    Plan renumber(const Plan& plan, const Trace& trace, const QString& number);
    /// The selection has changed.
    void lift();

private:
    /// With the number so far, whether or not they can have it.
    Plan numbered(Plan plan, const Trace& trace, const QString& number) const;
    std::vector<int> numbersFor(const Constraint& constraint, const QString& number, int size) const;
    /// The plan as changed, unless it cannot be so.
    Plan checked(const Plan& plan, const Plan& changed);
    static Wording refusalOfLoop(const Constraint& loop);

    const ConstraintKind* kind_;
    QString number_;
    Trace shape_;         ///< The first of two twins.
    bool typing_ = false; ///< The number is being typed for the selection.
    bool spent_ = false;  ///< Something has been drawn with it.
    Wording refusal_;
};

} // namespace pasapas
