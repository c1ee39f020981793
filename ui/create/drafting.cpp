#include "ui/create/drafting.h"

namespace pasapas {

Wording Drafting::open(const QString& line)
{
    const Variant before = draft().variant();
    Wording problem = store_.open(line);
    suitMode(before);
    emit changed();
    return problem;
}

void Drafting::setMode(Mode mode)
{
    mode_ = mode;
    emit changed();
}

void Drafting::edit(const Draft& draft)
{
    if (draft != this->draft())
        change([this, &draft] { store_.edit(draft); });
}

bool Drafting::replace(const Draft& draft)
{
    const bool displaces = draft != this->draft() && this->draft() != Draft();
    if (displaces)
        store_.pin();
    edit(draft);
    return displaces;
}

void Drafting::retrace(bool forwards)
{
    change([this, forwards] { forwards ? store_.redo() : store_.undo(); });
}

bool Drafting::save()
{
    if (store_.hasUnsavedChanges())
        emit saved(store_.save());
    return !store_.hasUnsavedChanges();
}

void Drafting::suitMode(const Variant& before)
{
    const Variant variant = draft().variant();
    if (variant != before && (mode_ != Mode::Rules || variant.magic))
        mode_ = variant.killer                                               ? Mode::Cages
                : variant.jigsaw && draft().puzzle().givens.filled().empty() ? Mode::Regions
                                                                             : Mode::Givens;
}

void Drafting::change(const std::function<void()>& step)
{
    const Variant before = draft().variant();
    step();
    save();
    suitMode(before);
    emit edited();
    emit changed();
}

} // namespace pasapas
