// The general rule of each lesson, and each technique in a line.
#include "core/learn/lessons.h"
#include "core/logic/catalogue.h"

namespace pasapas {

QString Lessons::idea(const Step& step, const Rules& rules)
{
    const Lesson& lesson = of(step.technique);
    const bool byColumns =
        lesson.is("fish") && rules.house(std::get<HousePremise>(step.premises.front()).house).kind == HouseKind::Column;
    const QString general = byColumns
                                ? tr("Take some [column|columns] in which a digit fits only as many [row|rows]. Each "
                                     "column needs the digit, so between them they give it to all those rows, and it "
                                     "cannot be elsewhere in them. It works the other way round too.")
                                : idea(lesson);
    return (general + u' ' + gist(step.technique)).trimmed();
}

QString Lessons::gist(Technique technique)
{
    using enum Technique;
    switch (technique) {
    case FullHouse:
        return tr("The plainest case of all is a house with one empty cell, which takes the digit that is missing.");
    case Pointing: return tr("In pointing, the first house is a box, and the digit goes from the rest of a line.");
    case Claiming: return tr("In claiming, the first house is a line, and the digit goes from the rest of a box.");
    case NakedPair:
    case HiddenPair: return tr("A pair is two cells and two digits.");
    case NakedTriple:
    case HiddenTriple: return tr("A triple is three cells and three digits.");
    case NakedQuad:
    case HiddenQuad: return tr("A quad is four cells and four digits.");
    case CageCombination:
        return tr("A digit that is in none of the combinations that make the sum can be ruled out of the cage.");
    case CageMustHold:
        return tr("A digit that is in every combination must be in the cage, and so not in a cell that sees all its "
                  "places there.");
    case CageConflict:
        return tr("Two cages in one house cannot share a digit. A combination that would spoil all those of the other "
                  "cage can go.");
    case HouseSum:
        return tr("The digits of a house always add up to the same total. Take away its cages, and you have the sum of "
                  "the cells left over.");
    case RuleLimit:
        return tr(
            "The plainest case is a digit that cannot go in one of the rule's own cells, however they are filled.");
    case RuleMustHold:
        return tr("If the rule needs a digit, that digit cannot go in a cell that sees all the places where the rule "
                  "allows it.");
    case RulePointing:
        return tr("A house needs its digit somewhere. If each place rules out the same candidate, by sight or through "
                  "a rule, that candidate goes.");
    case RuleConflict:
        return tr("An option that keeps one rule is still ruled out if it leaves another rule, a cell or a house with "
                  "no option at all.");
    case XWing:
    case FinnedXWing: return tr("An X-Wing has two rows and two columns.");
    case Swordfish:
    case FinnedSwordfish: return tr("A Swordfish has three rows and three columns.");
    case Jellyfish:
    case FinnedJellyfish: return tr("A Jellyfish has four rows and four columns.");
    case Skyscraper: return tr("In a skyscraper, the links are two rows or two columns.");
    case TwoStringKite: return tr("In a kite, they are a row and a column that meet in a box.");
    case TurbotFish: return tr("In a turbot fish, they may be any two houses.");
    case EmptyRectangle:
        return tr("In an empty rectangle, one link is a box whose places all lie in one row and one column.");
    case XyWing:
        return tr(
            "In an XY-Wing, a third cell with two candidates sees them both, and shares a different digit with each.");
    case XyzWing:
        return tr("In an XYZ-Wing, the cell between them can hold that digit too, so the cell that loses it must see "
                  "all three.");
    case WWing:
        return tr(
            "In a W-Wing, the two cells have the same candidates, and a house ties them through one of those digits.");
    case RemotePair:
        return tr("In a remote pair, a run of cells with the same two candidates takes them by turns, so it works for "
                  "both digits.");
    case UniqueRectangle: return tr("In a unique rectangle, one of the spare candidates in the corners must be true.");
    case HiddenRectangle:
        return tr(
            "In a hidden rectangle, one of the two digits has no other place in the row and the column of a corner.");
    case AvoidableRectangle: return tr("In an avoidable rectangle, you have already filled some of the corners.");
    case BugPlusOne:
        return tr("BUG+1 is the same idea on the whole board: if every cell but one has two candidates, that cell must "
                  "break the tie.");
    case XChain: return tr("An X-chain keeps to one digit.");
    case XyChain: return tr("An XY-chain goes only through cells with two candidates.");
    case Aic:
        return tr("An alternating chain may go through cells with two candidates, and through digits with two places.");
    case AlsXz: return tr("ALS-XZ joins two sets.");
    case AlsXyWing: return tr("An ALS-XY-Wing joins three sets.");
    case AlsChain: return tr("An ALS chain joins four sets or more.");
    case DeathBlossom: return tr("In a Death Blossom, each candidate of one cell locks a set of its own.");
    case SueDeCoq:
        return tr("In a Sue de Coq, the sets lie in a box and in a line that crosses it, and need every digit that "
                  "they have.");
    case ForcingChain: return tr("In a chain, each digit follows from just one other.");
    case ForcingNet: return tr("In a net, a digit may follow from several others.");
    default: return {};
    }
}

} // namespace pasapas
