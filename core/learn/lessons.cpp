#include "core/learn/lessons.h"

#include "core/logic/catalogue.h"

#include <algorithm>

namespace pasapas {

namespace {

/// Gives each lesson the techniques whose rows name it, after any that it opens with.
std::vector<Lesson> withTechniques(std::vector<Lesson> lessons)
{
    for (Lesson& lesson : lessons)
        for (const Technique technique : allTechniques())
            if (lesson.is(rowOf(technique).lesson) && std::ranges::count(lesson.techniques, technique) == 0)
                lesson.techniques.push_back(technique);
    return lessons;
}

} // namespace

const std::vector<Lesson>& Lessons::all()
{
    using enum Technique;
    static const std::vector<Lesson> lessons = withTechniques({
        {"rules",
         Level::FirstSteps,
         {},
         QT_TRANSLATE_NOOP("Lessons", "The rules and the names"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Every [row|row], every [column|column] and every [box|box] must hold each digit once. The usual board "
             "has nine of each, and uses 1 to 9. The bold digits are the givens: they are there from the start."),
         QT_TRANSLATE_NOOP("Lessons", "A row, a column or a box is called a house. Two cells of one house are said to "
                                      "see each other, and can never hold the same digit.")},
        {"cross-hatching",
         Level::FirstSteps,
         {CrossHatch},
         QT_TRANSLATE_NOOP("Lessons", "Cross-hatching"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "A digit that is already in a [row|row] or a [column|column] cannot go anywhere else in it. Cross those "
             "lines out, and a [box|box] that lacks the digit may be left with just one free cell."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Start with a digit that is on the board many times, and go through the boxes that still lack it. When it "
             "gives no more, take the next digit. If a house has only one empty cell, fill that first.")},
        {"basic-filler",
         Level::FirstSteps,
         {},
         QT_TRANSLATE_NOOP("Lessons", "The basic filler"),
         QT_TRANSLATE_NOOP(
             "Lessons", "Take three sets: the digits missing from a cell's [box|box], from its [row|row] and from its "
                        "[column|column]. Their intersection (∩) is what all three share. If it has just one digit, "
                        "that is the one. If it is the empty set (∅), something went wrong before."),
         QT_TRANSLATE_NOOP("Lessons",
                           "Look for an empty cell whose row, column and box are all well filled. Count from 1 to 9, "
                           "and skip each digit that the cell can see. If just one is left, write it.")},
        {"deep-filler",
         Level::FirstSteps,
         {},
         QT_TRANSLATE_NOOP("Lessons", "The deep filler"),
         QT_TRANSLATE_NOOP("Lessons", "Each empty cell of a [row|row], a [column|column] or a [box|box] has a set of "
                                      "digits that fit in it. The union (∪) of some sets is all that any of them has. "
                                      "The house needs every digit, so one that is in a cell's set but not in the "
                                      "union of the others goes in that cell."),
         QT_TRANSLATE_NOOP(
             "Lessons", "Take a row or a column with few empty cells, and list the digits that it lacks. Try each of "
                        "them in every empty cell. One that is blocked everywhere but once has found its place.")},
        {"notes",
         Level::FirstSteps,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Notes"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "When no digit leaps out, write down what could still go in each cell. Those digits are its candidates, "
             "and the small figures are your notes. Every harder technique is a way to cross some of them out."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "The candidates of a cell are the digits that it cannot see in its [row|row], its [column|column] or its "
             "[box|box]. In a game, the Note tool jots them, and Fill in notes writes them all for you.")},
        {"backtracking",
         Level::FirstSteps,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Backtracking"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "When the fillers are stuck, guess a candidate and follow it. A dead end proves the guess wrong: take it "
             "back, with all that followed, and rule it out. If the grid fills up instead, the guess was right. If "
             "every option of a cell fails, the guess before it was wrong."),
         QT_TRANSLATE_NOOP(
             "Lessons", "A dead end is a cell with no digit left, or a digit with no place left in a house. Guess in a "
                        "cell with two candidates, like the framed ones: then a wrong guess tells you the right one.")},
        {"locked",
         Level::WithNotes,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Locked digits"),
         QT_TRANSLATE_NOOP("Lessons",
                           "You need not know where a digit goes to learn from it. If all its places in one house also "
                           "lie in a second house, the second gets that digit there, and nowhere else."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Take one digit at a time, and look at where a box crosses a row or a column. Two or three places in a "
             "line, with none in the rest of the box or none in the rest of the line, are what you want.")},
        {"naked",
         Level::WithNotes,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Naked sets"),
         QT_TRANSLATE_NOOP("Lessons",
                           "If some cells of a house have only as many candidates between them as there are cells, "
                           "they will use those digits up. No other cell of the house can have any of them."),
         QT_TRANSLATE_NOOP("Lessons", "Look in one house for cells with short notes made of the same few digits. They "
                                      "need not be alike: 1-2, 2-3 and 1-3 are three cells with three digits.")},
        {"hidden",
         Level::WithNotes,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Hidden sets"),
         QT_TRANSLATE_NOOP("Lessons", "If some digits of a house fit only as many cells as there are digits, they will "
                                      "fill those cells. No other digit can go in any of them."),
         QT_TRANSLATE_NOOP("Lessons",
                           "In one house, count the places left for each digit. Digits with two or three places, all "
                           "in the same cells, make the set, however many other notes hide them.")},
        {"sums",
         Level::WithNotes,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Killer sums"),
         QT_TRANSLATE_NOOP("Lessons",
                           "In a killer sudoku, the digits of each dotted cage are all different and add up to its "
                           "number. That number often says which digits they are, long before you know their order."),
         QT_TRANSLATE_NOOP("Lessons",
                           "Begin with small cages and with very low or very high sums: two cells that make 3 can only "
                           "be 1 and 2. Then look for a house that its cages cover but for a cell or two.")},
        {"fish",
         Level::Patterns,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Fish"),
         QT_TRANSLATE_NOOP("Lessons", "Take some [row|rows] in which a digit fits only as many [column|columns]. Each "
                                      "row needs the digit, so between them they give it to all those columns, and it "
                                      "cannot be elsewhere in them. It works the other way round too."),
         QT_TRANSLATE_NOOP("Lessons", "Look at one digit only. Find the rows, or the columns, in which it has just two "
                                      "or three places, and see whether those places line up.")},
        {"turbots",
         Level::Patterns,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Two strong links"),
         QT_TRANSLATE_NOOP("Lessons",
                           "If a digit has two places in a house, one of them is true: that is a strong link. Take two "
                           "such links with an end of one seeing an end of the other. Those ends cannot both be true, "
                           "so one of the far ends is, and a cell that sees both far ends cannot hold the digit."),
         QT_TRANSLATE_NOOP("Lessons", "Look at one digit only, and find the houses in which it has just two places. "
                                      "Try them in pairs, looking for two ends that share a house.")},
        {"wings",
         Level::Patterns,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Wings"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "A cell with two candidates must be one or the other. A wing joins a few such cells so that, whichever "
             "way they go, one of two of them holds a certain digit. A cell that sees both cannot hold it."),
         QT_TRANSLATE_NOOP("Lessons", "Look only at the cells with two candidates; in a game, T shows them. Find two "
                                      "that share a digit but no house, and then look for what ties them together.")},
        {"fins",
         Level::Patterns,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Finned fish"),
         QT_TRANSLATE_NOOP("Lessons",
                           "A fish can be spoilt by a place or two too many, called its fins. Either a fin is true, or "
                           "none is and the fish is whole. A candidate that would go in both cases can go now."),
         QT_TRANSLATE_NOOP("Lessons", "When a fish almost works, see whether the spare places all lie in one box. What "
                                      "it can rule out is in that same box.")},
        {"uniqueness",
         Level::Patterns,
         {},
         QT_TRANSLATE_NOOP("Lessons", "One solution only"),
         QT_TRANSLATE_NOOP("Lessons",
                           "Take four cells in two rows, two columns and two boxes. If they ended up with just two "
                           "digits, and none was a given, the digits could be swapped to make a second solution. A "
                           "proper puzzle has only one, so whatever would lead there is false."),
         QT_TRANSLATE_NOOP("Lessons", "Look for the same two candidates in the corners of a rectangle that spans two "
                                      "boxes. Then ask what must happen so that some corner holds another digit.")},
        {"colouring",
         Level::Patterns,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Colouring"),
         QT_TRANSLATE_NOOP(
             "Lessons", "Where a digit has two places in a house, one is true and the other false. Paint them in two "
                        "colours, and carry on through every such pair. One whole colour is true, so a cell that sees "
                        "both colours cannot hold the digit, and a colour that meets itself in a house is false."),
         QT_TRANSLATE_NOOP("Lessons", "Choose a digit that has just two places in many houses, and paint from any of "
                                      "them. In a game, C gives you the colours.")},
        {"chains",
         Level::Chains,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Chains"),
         QT_TRANSLATE_NOOP("Lessons",
                           "Suppose that a candidate is false. That may force another to be true, which makes a third "
                           "false, and so on. If the chain ends in a true one, then either its first or its last "
                           "candidate is true, and whatever clashes with both can go."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Chains are built from cells with two candidates and from digits with two places in a house. Start at one "
             "of those, say false, true, false, true as you go, and at each true ask what both ends see.")},
        {"almost-locked",
         Level::Chains,
         {AlsXz},
         QT_TRANSLATE_NOOP("Lessons", "Almost locked sets"),
         QT_TRANSLATE_NOOP("Lessons", "Cells of one house with just one candidate more than there are cells are an "
                                      "almost locked set, or ALS. Take any one digit away, and they must hold all the "
                                      "others. So the whole set acts like one cell with two candidates."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Start with small ones, such as two cells with three digits. Look for two sets that have a digit which "
             "cannot be in both, because all its places in one see all its places in the other.")},
        {"forcing",
         Level::Chains,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Forcing chains and nets"),
         QT_TRANSLATE_NOOP("Lessons", "When no pattern helps, suppose a candidate and follow it with the fillers, in "
                                      "your head or on the board. If it leads to a dead end, it is false."),
         QT_TRANSLATE_NOOP("Lessons", "Choose a candidate that would decide several cells at once. In a game, B sets a "
                                      "bookmark, so that you can try it out and come back.")},
        {"medusa",
         Level::Chains,
         {},
         QT_TRANSLATE_NOOP("Lessons", "3D Medusa"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Colouring need not keep to one digit. In a cell with two candidates, one is true and the other false, so "
             "they take opposite colours too. One whole colour is true: a candidate that clashes with both can go, and "
             "a colour that clashes with itself, or leaves a cell no digit, is false."),
         QT_TRANSLATE_NOOP("Lessons", "Start where a cell with two candidates has a digit with two places, and spread "
                                      "out from there. In a game, colour the notes and press J to have it checked.")},
        {"wxyz",
         Level::Chains,
         {},
         QT_TRANSLATE_NOOP("Lessons", "WXYZ-Wing"),
         QT_TRANSLATE_NOOP("Lessons",
                           "Take four cells with just four digits between them, of which three cannot repeat because "
                           "all their places see each other. Three digits cannot fill four cells, so one of them holds "
                           "the fourth digit, and a cell that sees all its places there cannot."),
         QT_TRANSLATE_NOOP("Lessons", "Start from a cell with two candidates, and look for three cells of one of its "
                                      "houses that have those two digits and only two more.")},
        {"als-nodes",
         Level::Chains,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Almost locked sets in chains"),
         QT_TRANSLATE_NOOP("Lessons", "An almost locked set is a strong link between any two of its digits: if it "
                                      "loses one, it holds the other. So a chain can go in by one digit and come out "
                                      "by another, where no single cell would carry it on."),
         QT_TRANSLATE_NOOP("Lessons", "When a chain stops, see whether its last digit takes a candidate from two or "
                                      "three cells of a house that have just one digit to spare.")},
        {"complex-fish",
         Level::Chains,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Franken and mutant fish"),
         QT_TRANSLATE_NOOP("Lessons",
                           "A fish can be made of any houses. If some houses share no place for a digit, and all their "
                           "places lie in as many other houses, they use the digit up in those. With boxes it is a "
                           "franken fish, and with rows and columns on the same side a mutant. Either can have fins."),
         QT_TRANSLATE_NOOP("Lessons", "Look at one digit only. When a fish is a line short, try a box whose places lie "
                                      "in the same rows or columns.")},
        {"thermometers",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Thermometers"),
         QT_TRANSLATE_NOOP("Lessons", "A thermometer leaves room for its other cells. Each cell is at least one more "
                                      "than the cell before it, and at most one less than the cell after it."),
         QT_TRANSLATE_NOOP("Lessons", "Start with the longest. Count up from its bulb and down from its tip, and count "
                                      "again whenever one of its cells loses a candidate.")},
        {"arrows",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Arrows and equal sums"),
         QT_TRANSLATE_NOOP("Lessons", "The circle is at least the least that the arrow can make. And the arrow makes "
                                      "no more than the circle, so its digits are small."),
         QT_TRANSLATE_NOOP(
             "Lessons", "Start with long arrows whose cells see each other: three different digits make at least 6.")},
        {"dots",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Dots, X and V"),
         QT_TRANSLATE_NOOP("Lessons", "A sign between two cells allows only a few pairs of digits. A digit with no "
                                      "partner left across the sign can go."),
         QT_TRANSLATE_NOOP("Lessons", "Black dots and Vs allow fewest pairs, so start there. Look again whenever one "
                                      "of the two cells loses a candidate.")},
        {"whispers",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Whispers"),
         QT_TRANSLATE_NOOP("Lessons", "Along a whisper, low and high digits take turns. A digit near the middle has "
                                      "few partners or none: on a 9×9 board, the 5 has none."),
         QT_TRANSLATE_NOOP("Lessons",
                           "Find one cell of the line that must be low or high, and you know it of all the others.")},
        {"renbans",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Renbans"),
         QT_TRANSLATE_NOOP("Lessons", "A renban holds a run of digits. List the runs that still fit: a digit in none "
                                      "of them goes, and a digit in all of them is on the line."),
         QT_TRANSLATE_NOOP("Lessons", "Start with the longest. On a 9×9 board, any run of five digits has the 5.")},
        {"cells",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Clues in a cell"),
         QT_TRANSLATE_NOOP("Lessons", "Some clues speak of one cell, or of the few around it. Strike what they forbid, "
                                      "and the usual techniques do the rest."),
         QT_TRANSLATE_NOOP("Lessons", "Take these first, since they need nothing else to be known.")},
        {"twins",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Palindromes and clones"),
         QT_TRANSLATE_NOOP("Lessons", "Two cells that must be the same have the same candidates. Whatever one of them "
                                      "sees, the other cannot be either."),
         QT_TRANSLATE_NOOP("Lessons", "Look from both cells at once: together they see far more than one does.")},
        {"outside",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Clues outside the grid"),
         QT_TRANSLATE_NOOP("Lessons", "A sandwich clue tells how far apart the lowest and the highest digit can be. A "
                                      "large total needs many cells between them, and a small one few."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Start with the largest totals and the smallest, and note only where those two digits can go.")},
        {"chess",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Chess moves"),
         QT_TRANSLATE_NOOP("Lessons", "A chess move is one more way for two cells to see each other. Every technique "
                                      "works as before, with more cells seen."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Whenever you place a digit, look a move away from it, above all into the neighbouring boxes.")},
        {"regions",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Extra houses"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "An extra house is like a row or a box: it holds each digit once. Every technique works in it too."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Go through each extra house as you would through a box, and ask where each missing digit can go.")},
        {"constraints",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Reasoning with any rule"),
         QT_TRANSLATE_NOOP("Lessons", "Any rule allows its cells only some ways to be filled. What none of those ways "
                                      "allows is struck, in its own cells or in cells that see them."),
         QT_TRANSLATE_NOOP("Lessons", "Look where a rule has fewest ways left, and where two rules meet.")},
        {"whole-line",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Along a whole line"),
         QT_TRANSLATE_NOOP("Lessons", "Each link of a line may allow a digit that the whole line does not. Carry it "
                                      "along, and see whether some cells in one house run short of digits. Often it is "
                                      "enough to carry its class: low or high, odd or even."),
         QT_TRANSLATE_NOOP("Lessons",
                           "Look where a line turns, so that several of its cells lie in one house. A whisper goes "
                           "low, high, low, and a white dot joins an odd digit and an even one.")},
        {"counting",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Counting digits"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "A house has each digit once, so it has just so many of any class. If its clues need them all, no other "
             "cell can have one. If its clues can take only a few, the other cells must take the rest."),
         QT_TRANSLATE_NOOP("Lessons", "Look for a house that is crowded with clues, and count the digits that are hard "
                                      "to place there: the highest, the lowest, or the odd ones.")},
        {"bounds",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Least and most"),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Houses have a known total. Take away the sums that you know, and work out the least and the most that "
             "each remaining part can make. If that barely fits, every part must stay near its limit."),
         QT_TRANSLATE_NOOP("Lessons", "An arrow can stand in for its circle, and the other way round. Look for houses "
                                      "that are nearly filled by very large clues, or very small ones.")},
        {"unknown-digit",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "An unknown digit"),
         QT_TRANSLATE_NOOP("Lessons", "You need not know a digit to follow it. Give it a name, and look for its only "
                                      "place in another house. Both cells then have the same candidates."),
         QT_TRANSLATE_NOOP("Lessons", "Start from a cell that sees most of another house, as at the end of a long box. "
                                      "In a game, a colour can stand for the name.")},
        {"same-digits",
         Level::Variants,
         {},
         QT_TRANSLATE_NOOP("Lessons", "The same digits"),
         QT_TRANSLATE_NOOP("Lessons",
                           "Two sets of as many houses hold the same digits. Take away the cells that they share, and "
                           "what is left of one still holds the same digits as what is left of the other."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Set a line against a box, or some lines against the boxes that nearly fill them: that is the law of "
             "leftovers. In Phistomefel's ring, the cells around the middle box match the four corners.")},
        {"seventeen",
         Level::Setting,
         {},
         QT_TRANSLATE_NOOP("Lessons", "Why 17 givens"),
         QT_TRANSLATE_NOOP(
             "Lessons", "A 9×9 solution has hundreds of unavoidable sets, and the givens must hit every one. Sets that "
                        "share no cell, like these, need a given each. That is why a puzzle cannot have very few."),
         QT_TRANSLATE_NOOP(
             "Lessons",
             "Thousands of puzzles with 17 givens are known. In 2012, McGuire, Tugemann and Civario had computers try "
             "every way of hitting the sets with 16, in each of the 5,472,730,538 really different solutions. None "
             "worked. On the Create page you can run that search on any solution.")},
    });
    return lessons;
}

std::vector<Technique> Lessons::taughtUpTo(Technique technique)
{
    // A class may well begin with it.
    if (technique == Technique::BasicFiller)
        return {technique};
    std::vector<Technique> taught = deductionsUpTo(technique);
    // Whoever is given a board with sums or modern clues has been shown how to use them.
    std::erase_if(taught, [technique](Technique easier) {
        return (!usesConstraints(easier) || isIdea(easier)) && &of(easier) > &of(technique);
    });
    return taught;
}

const Lesson& Lessons::of(std::optional<Technique> technique)
{
    const std::string_view key = technique ? rowOf(*technique).lesson : "backtracking";
    return *std::ranges::find_if(all(), [key](const Lesson& lesson) { return lesson.is(key); });
}

QString Lessons::name(Level level)
{
    switch (level) {
    case Level::FirstSteps: return tr("First steps");
    case Level::WithNotes: return tr("Working with notes");
    case Level::Patterns: return tr("Patterns across the board");
    case Level::Chains: return tr("Long arguments");
    case Level::Variants: return tr("Modern variants");
    case Level::Setting: return tr("How puzzles are made");
    }
    return {};
}

} // namespace pasapas
