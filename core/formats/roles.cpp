#include "core/formats/roles.h"

#include "core/formats/board_record.h"
#include "core/search/solver.h"
#include "core/setter/symmetry.h"

#include <QRegularExpression>

namespace pasapas {

using namespace Qt::StringLiterals;

namespace {

/// More than three cells in five are no puzzle that anyone set, but most of a solution.
bool fewEnough(const Puzzle& grid, const CellSet& givens)
{
    return givens.size() * 5 <= grid.rules->cellCount() * 3;
}

Grid digitsIn(const Puzzle& grid, const CellSet& cells)
{
    Grid digits(*grid.rules);
    for (const Cell cell : cells& grid.givens.filled())
        digits.set(cell, grid.givens[cell]);
    return digits;
}

/// Parts a grid into the givens and the player's digits. What is not given of a full grid is its solution.
/// False if the flags could mean two things, or nothing.
bool applyFlags(Sheet& sheet, const CellSet& set, GridRole role)
{
    using enum GridRole;
    const Puzzle whole = sheet.puzzle;
    const CellSet filled = whole.givens.filled();
    const CellSet blanks = whole.rules->cells() - filled;
    if (!blanks.empty() && (set == blanks || set == filled) && role <= Mask)
        return true;
    std::vector<Grid> meanings;
    for (const bool given : {true, false}) {
        const CellSet kept = given ? set : filled - set;
        // Flags with no such name must prove themselves by a proper puzzle.
        const bool mayBe = role == Mask || (role == Flags && (given || set.contains(blanks)) &&
                                            (!blanks.empty() || fewEnough(whole, kept)));
        if (filled.contains(kept) &&
            (role == (given ? GivenFlags : OpenFlags) || (mayBe && areProperGivens(whole, kept))))
            meanings.push_back(digitsIn(whole, kept));
    }
    if (meanings.size() != 1)
        return role == Flags && !blanks.empty();
    sheet.puzzle.givens = meanings.front();
    if (!blanks.empty())
        sheet.enter(whole.givens);
    return true;
}

/// Whether two names could be those of two stages of a game, and not of two puzzles of a series.
bool mayNameStages(const QString& one, const QString& other)
{
    static const QRegularExpression series(uR"(^$|\d|easy|medium|hard|expert|f[àá]cil|dif[ií]cil|level)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return one != other && !one.contains(series) && !other.contains(series);
}

} // namespace

QString plainKey(const QString& key)
{
    return key.toLower().remove(u' ').remove(u'_').remove(u'-');
}

GridRole roleOfName(const QString& name, bool flags)
{
    using enum GridRole;
    static const std::array<std::pair<QRegularExpression, GridRole>, 8> names{{
        {QRegularExpression(
             u"edit|hid|hole|blank|empty|user|player|enter|remov|(?<!im)mutable|modif|changeable|unlock"_s),
         OpenFlags},
        {QRegularExpression(
             u"given|fixed|^(es)?fi[jx](o|a|e)?s?$|lock|initial|readonly|prefill|preset|origin|clue|show|visib|reveal|static|immutable"_s),
         GivenFlags},
        {QRegularExpression(u"mask|pattern|flags|puzzle"_s), Mask},
        {QRegularExpression(
             u"solution|soluci|(?<!un)solved|answer|respost[ae]|respuesta|^(key|sol|full|final|filled|completed?)(grid|board)?$"_s),
         Solution},
        {QRegularExpression(
             u"notes|candidates|pencil|marks|history|undo|colou?r|error|highlight|(?<!gr|val)id$|^(seed|hash)$"_s),
         Notes},
        {QRegularExpression(u"current|progress|user|player|entr(y|ies)|attempt|input|guess|^(state|saved)$"_s),
         Progress},
        {QRegularExpression(
             u"^(puzzle|quiz|quizzes|givens?|task|clues|question|mission|problem|fixed|unsolved)(s|string|data|grid|board)?$|initial|original|^start"_s),
         Givens},
        {QRegularExpression(
             u"^(board|grid|cells|values?|valor(e?s)?|tauler|tablero|digits?|numbers?|val|num|v|rows|matrix|sudoku)$"_s),
         Board},
    }};
    const QString plain = plainKey(name);
    for (const auto& [pattern, role] : names)
        if (!plain.isEmpty() && (role <= GivenFlags) == flags && plain.contains(pattern))
            return role;
    return flags ? Flags : Unnamed;
}

bool isFull(const Puzzle& grid)
{
    return grid.givens.filled() == grid.rules->cells();
}

bool isStageOf(const Puzzle& grid, const Puzzle& puzzle)
{
    return (grid.rules == puzzle.rules || grid.rules->plan() == Plan(puzzle.rules->size()) ||
            grid.rules->plan() == puzzle.rules->plan()) &&
           !puzzle.givens.filled().empty() && differences(puzzle.givens, grid.givens).empty();
}

bool areProperGivens(const Puzzle& grid, const CellSet& cells)
{
    return findSolutionsQuickly(grid.withGivens(digitsIn(grid, cells)).start()).unique();
}

bool NamedGrid::flags() const
{
    if (sheet() == nullptr || truths)
        return sheet() != nullptr;
    const Puzzle& grid = sheet()->puzzle;
    const CellSet ones = grid.givens.cellsWith(Digit(1));
    return ones == grid.givens.filled() && ones.size() >= grid.rules->size() &&
           !repeats(*grid.rules, grid.givens).empty();
}

GridRole NamedGrid::role() const
{
    using enum GridRole;
    const GridRole named = roleOfName(name, flags());
    if (!full() || flags() || named == Progress)
        return named;
    const Puzzle& grid = sheet()->puzzle;
    const auto even = [&grid](Digit digit) { return grid.givens.cellsWith(digit).size() == grid.rules->size(); };
    const bool map =
        even(Digit(1)) && even(Digit(2)) && repeats(*grid.rules, grid.givens).size() * 2 > grid.rules->cellCount();
    return map && named != Solution ? Regions : Solution;
}

bool NamedGrid::join(const NamedGrid& other, bool together)
{
    const bool earlier = sheet() != nullptr && other.sheet() != nullptr && role() > GridRole::Progress &&
                         other.role() > GridRole::Progress;
    if (earlier
            ? isStageOf(other.sheet()->puzzle, sheet()->puzzle) || !isStageOf(sheet()->puzzle, other.sheet()->puzzle)
            : other.role() <= role())
        return takeIn(other, together);
    NamedGrid puzzle = other;
    if (!puzzle.takeIn(*this, together))
        return false;
    *this = std::move(puzzle);
    return true;
}

void NamedGrid::keepOnly(const CellSet& givens)
{
    name = full() ? QString() : name;
    Q_ASSERT(sheet()->puzzle.givens.filled().contains(givens));
    applyFlags(*sheet(), givens, GridRole::GivenFlags);
}

void NamedGrid::partByStress(const WrittenCells& cells)
{
    if (sheet() == nullptr || std::ssize(cells) != sheet()->puzzle.rules->cellCount())
        return;
    const Puzzle& whole = sheet()->puzzle;
    const CellSet filled = whole.givens.filled();
    CellSet marked;
    for (const Cell cell : filled)
        if (cells[cell.index()].stressed)
            marked.insert(cell);
    // All the digits of one house, or all the copies of one digit, are only pointed out.
    const auto fills = [&](const House& house) { return marked == (house.cells & filled); };
    if (marked.size() > 1 && (std::ranges::any_of(whole.rules->houses(), fills) ||
                              marked == whole.givens.cellsWith(whole.givens[marked.first()])))
        return;
    std::array parts{marked, filled - marked};
    std::ranges::stable_sort(parts, {}, &CellSet::size);
    // So are the marked ones where a setter's symmetry shows that all are given.
    const bool symmetric = !full() && symmetryOf(whole) != Symmetry::None;
    for (const CellSet& part : parts)
        if (!parts[0].empty() && fewEnough(whole, part) && (!symmetric || part == marked) &&
            areProperGivens(whole, part)) {
            keepOnly(part);
            return;
        }
}

bool NamedGrid::takeIn(const NamedGrid& other, bool together)
{
    using enum GridRole;
    const GridRole what = other.role();
    if (role() < Notes || (other.sheet() == nullptr && what != Solution && what != Notes))
        return false;
    if (sheet() == nullptr || other.sheet() == nullptr)
        return together && what <= Solution;
    Sheet& own = *sheet();
    const Puzzle& grid = other.sheet()->puzzle;
    const bool stage = isStageOf(grid, own.puzzle);
    if (what == Solution || what == Notes)
        return full() ? together && stage : together || (other.full() && (stage || roleOfName(other.name) == Solution));
    if (grid.rules->size() != own.puzzle.rules->size())
        return false;

    if (what == Regions) {
        BoardRecord board(grid.rules->size());
        board.plan = own.puzzle.rules->plan();
        board.plan.latin = false;
        const std::string map = grid.givens.line();
        if (board.setRegions({map.begin(), map.end()}) && !board.plan.flaw())
            own.puzzle.rules = Rules::of(board.plan);
        else
            reading = ReadError::unknownRule(0, u"regions"_s);
    } else if (what < Regions) {
        if (!applyFlags(own, grid.givens.filled(), what))
            reading = ReadError::unclearMask(0);
        name = role() == Solution ? QString() : name;
    } else if (what == Progress ? !differences(grid.givens, own.puzzle.givens).intersects(own.puzzle.givens.filled())
                                : stage && mayNameStages(name, other.name)) {
        own.enter(other.sheet()->grid());
    } else {
        return together && (grid.givens.filled().empty() || (stage && name.isEmpty()));
    }
    return true;
}

} // namespace pasapas
