#include "ui/create/drafting.h"

namespace pasapas {

Wording Drafting::open(const QString& line)
{
    Wording problem = store_.open(line);
    suitMode(draft().variant());
    return problem;
}

Variant Drafting::variant() const
{
    Variant variant = draft().variant();
    variant.killer = variant.killer || draws(kinds::cage);
    return variant;
}

void Drafting::setMode(Mode mode)
{
    mode_ = mode;
    emit changed();
}

void Drafting::take(const ConstraintKind& kind)
{
    pen_ = Pen(kind, draft().plan().size);
    stroked_.clear();
    setMode(Mode::Rules);
}

void Drafting::setVariant(const Variant& variant)
{
    Draft changed = draft();
    changed.setVariant(variant);
    edit(changed);
    suitMode(variant);
}

void Drafting::edit(const Draft& draft)
{
    if (draft != this->draft())
        change([this, &draft] { store_.edit(draft); });
}

void Drafting::draw(const Pen::Trace& trace)
{
    stroked_.clear();
    stroke(pen_.draw(draft().plan(), trace), trace);
}

void Drafting::type(const Pen::Trace& trace, int figure)
{
    stroke(pen_.type(draft().plan(), trace, figure), trace);
}

void Drafting::renumber(const QString& number)
{
    stroke(pen_.renumber(draft().plan(), stroked_, number), Pen::Trace(stroked_));
}

void Drafting::lift()
{
    stroked_.clear();
    pen_.lift();
    emit penChanged();
}

void Drafting::stroke(const Plan& plan, const Pen::Trace& trace)
{
    if (plan != draft().plan()) {
        Draft drawn = draft();
        drawn.setPlan(plan);
        change([this, &drawn] {
            if (!stroked_.empty())
                store_.undo();
            store_.edit(drawn);
        });
        stroked_ = trace;
    }
    emit penChanged();
}

bool Drafting::replace(const Draft& draft)
{
    const Variant before = variant();
    const bool displaces = draft != this->draft() && this->draft() != Draft();
    if (displaces)
        store_.pin();
    edit(draft);
    if (draft.variant() != before)
        suitMode(draft.variant());
    return displaces;
}

void Drafting::retrace(bool forwards)
{
    change([this, forwards] { forwards ? store_.redo() : store_.undo(); });
    lift();
}

bool Drafting::save()
{
    if (store_.hasUnsavedChanges())
        emit saved(store_.save());
    return !store_.hasUnsavedChanges();
}

void Drafting::suitMode(const Variant& variant)
{
    const Plan& plan = draft().plan();
    const auto flaw = plan.flaw();
    CellSet drawnOn;
    for (const Constraint& constraint : plan.constraints())
        drawnOn |= constraint.area();
    if (variant.killer && (flaw ? flaw->kind != Flaw::Kind::RegionSize : drawnOn != plan.cells()))
        take(kinds::cage);
    else if (variant.jigsaw && (flaw || draft().puzzle().blank()))
        take(Pen::regions);
    else
        setMode(mode_ == Mode::Rules && !variant.magic && !draws(kinds::cage) && !draws(Pen::regions) ? Mode::Rules
                                                                                                      : Mode::Givens);
}

void Drafting::change(const std::function<void()>& step)
{
    const int size = draft().plan().size;
    step();
    save();
    stroked_.clear();
    if (draft().plan().size != size)
        pen_ = Pen(pen_.kind(), draft().plan().size);
    if (mode_ == Mode::Rules && draft().plan().isMagic())
        mode_ = Mode::Givens;
    emit edited();
    emit changed();
}

} // namespace pasapas
