#include "core/recognise/recognise.h"

#include "core/board/kinds/kinds.h"
#include "core/board/sketch.h"
#include "core/recognise/rules_text.h"
#include "core/search/solver.h"

#include <map>
#include <set>
#include <utility>

namespace pasapas {
namespace {

/// Takes those rules off a plan, and leaves their looks.
template <typename Test>
void keepAsDrawings(Plan& plan, Test test)
{
    for (const Constraint& constraint : plan.constraints())
        if (test(constraint) && !plan.annex.shows(constraint))
            for (Decoration& mark : Sketch::of(constraint, plan)) {
                plan.annex.drawings.push_back(std::move(mark));
                plan.annex.beyondFPuzzles = true;
            }
    plan.removeIf(test);
}

void keepBoxesAsDrawings(Plan& plan)
{
    std::map<int, std::vector<Spot>> boxes;
    for (int index = 0; const int box : plan.boxes()) {
        const Cell cell(index++);
        boxes[box].push_back({plan.rowOf(cell), plan.columnOf(cell)});
    }
    for (const auto& [box, spots] : boxes)
        plan.annex.drawings.push_back(borderOf(spots));
    plan.annex.beyondFPuzzles = true;
    plan.latin = true;
    plan.regions.clear();
}

/// Whether the solution has every digit in each of the groups that the cells are labelled with.
template <typename Label>
bool fillsEach(const Plan& plan, Label labelOf)
{
    std::set<std::pair<int, char>> seen;
    for (const Cell cell : plan.cells())
        for (const Digit digit : DigitSet::upTo(plan.size))
            if (digit.symbol() == plan.annex.solution[cell.index()])
                seen.emplace(labelOf(cell), digit.symbol());
    return std::ssize(seen) == plan.cells().size();
}

bool isSudoku(const Plan& plan, const RulesText& text, const std::vector<int>& givens)
{
    if (plan.annex.free || (std::ranges::max(givens) > plan.size && !plan.annex.text.empty()))
        return false;
    if (plan.annex.solution.empty())
        return text.digits().value_or(std::pair(1, plan.size)).first == 1 &&
               text.digits().value_or(std::pair(1, plan.size)).second <= plan.size;
    return fillsEach(plan, [&plan](Cell cell) { return plan.rowOf(cell); }) &&
           fillsEach(plan, [&plan](Cell cell) { return plan.columnOf(cell); });
}

void makeFree(Plan& plan, const RulesText& text, std::vector<int>& givens)
{
    keepAsDrawings(plan, [](const Constraint& /*any*/) { return true; });
    keepBoxesAsDrawings(plan);
    plan.unread = {"grid"};
    FreeGrid& grid = plan.annex.free.emplace(plan.annex.free.value_or(FreeGrid{plan.size, plan.size}));
    grid.digits =
        std::clamp(std::max({grid.digits, text.digits().value_or(std::pair(1, 9)).second, std::ranges::max(givens)}), 9,
                   maxDigits);
    // In a solution, a 0 may as well be a cell that stays empty.
    grid.zero = grid.zero || text.mentionsZero();
    if (!grid.zero)
        std::ranges::replace(plan.annex.solution, '0', '.');
    for (const Cell cell : plan.cells())
        if (givens[cell.index()] > std::min(plan.size, grid.digits))
            printGiven(plan, cell, std::to_string(std::exchange(givens[cell.index()], 0)));
    for (const Cell cell : plan.annex.solution.empty() ? CellSet() : grid.printed)
        plan.annex.solution[cell.index()] = '.';
    if (plan.annex.solution.find_first_not_of('.') == std::string::npos)
        plan.annex.solution.clear();
}

/// The kinds of which the solution breaks any.
std::set<const ConstraintKind*> brokenKinds(const Plan& plan)
{
    std::set<const ConstraintKind*> broken;
    for (const Constraint& constraint : plan.constraints())
        if (!breachesOfSolution(plan, {constraint}).empty())
            broken.insert(constraint.kind);
    return broken;
}

bool keepsBoxes(const Plan& plan)
{
    const std::vector<int> boxes = plan.boxes();
    return boxes.empty() || fillsEach(plan, [&boxes](Cell cell) { return boxes[cell.index()]; });
}

/// A file may keep the solution of an earlier version. It is known by the givens, or by rules that nothing could bend.
bool isStale(const Plan& plan, const RulesText& text, const std::vector<int>& givens)
{
    for (const Cell cell : plan.cells())
        if (const char symbol = plan.annex.solution[cell.index()];
            givens[cell.index()] > 0 && symbol != '.' &&
            (givens[cell.index()] > maxDigits || Digit(givens[cell.index()]).symbol() != symbol))
            return true;
    return plan.annex.empty() && !plan.annex.free &&
           (!isSudoku(plan, text, givens) || !keepsBoxes(plan) || !brokenKinds(plan).empty());
}

void dropBrokenRules(Plan& plan)
{
    if (!keepsBoxes(plan)) {
        keepAsDrawings(plan, [](const Constraint& one) {
            return one.kind == &kinds::regionSumLine || one.kind == &kinds::boxIndexer ||
                   one.kind == &kinds::disjointGroups;
        });
        keepBoxesAsDrawings(plan);
    }
    // A negative rule may fail only once the signs have gone.
    for (auto broken = brokenKinds(plan); !broken.empty(); broken = brokenKinds(plan))
        keepAsDrawings(plan, [&broken](const Constraint& one) { return broken.contains(one.kind); });
}

/// Whether almost any solution would keep that rule on so little.
bool isTooSlight(const Motif& motif, const ConstraintKind& kind)
{
    const bool needsSeveral = &kind == &kinds::equalCage || &kind == &kinds::countingCircle;
    const bool needsThree =
        &kind == &kinds::entropicLine || &kind == &kinds::modularLine || &kind == &kinds::sameDifference;
    return (needsSeveral && motif.ways.front().size() < 2) || (needsThree && motif.area().size() < 3);
}

/// Gives motifs their meanings, the best attested first.
class Matcher {
public:
    Matcher(Plan& plan, const RulesText& text) : plan_(plan), text_(text), motifs_(motifsOf(plan))
    {
        // Our own links say what their drawings mean.
        std::erase_if(motifs_, [&plan](const Motif& motif) {
            return !plan.annex.drawn.empty() && !constraintsOf(motif, plan).empty();
        });
    }

    void run()
    {
        std::map<const ConstraintKind*, std::vector<RulesText::Mention>> mentions;
        std::vector<Claim> claims;
        for (const Motif& motif : motifs_)
            for (const ConstraintKind* kind : kindsDrawnAs(motif.form)) {
                if (!mentions.contains(kind))
                    mentions[kind] = text_.mentionsOf(*kind);
                for (const RulesText::Mention& mention : mentions[kind])
                    if (const auto claim = claimOf(motif, mention))
                        claims.push_back(*claim);
            }
        std::ranges::stable_sort(claims, std::greater(), &Claim::weight);
        std::set<std::tuple<const Motif*, const ConstraintKind*, int>> tried;
        for (const Claim& claim : claims) {
            const auto [kind, number] = claim.meaning;
            if (isOpen(claim) && tried.emplace(claim.motif, kind, number).second && tried.size() <= mostTried &&
                !addIfKept(plan_, *claim.motif, claim.meaning).empty())
                believed_.push_back(claim);
        }
    }

private:
    static constexpr std::size_t mostTried = 150;

    enum class Colour : std::uint8_t { Other, Unsaid, Akin, Named };

    struct Claim {
        const Motif* motif = nullptr;
        Meaning meaning;
        Colour colour{};
        bool singlesOut = false; ///< The sentence speaks of this motif and no other.
        int weight = 0;
    };

    Colour colourOf(const Motif& motif, const RulesText::Mention& mention) const
    {
        if (((mention.named | mention.akin) & huesOf(motif.hue)) != 0)
            return (mention.named & huesOf(motif.hue)) != 0 ? Colour::Named : Colour::Akin;
        // A text may name the usual colour of a line, where its setter's tool has drawn another.
        const bool onlyLines =
            motif.form == Motif::Form::Line && std::ranges::count(motifs_, motif.form, &Motif::form) == 1;
        return mention.named == 0 || onlyLines ? Colour::Unsaid : Colour::Other;
    }

    /// A weaker rule that the text names is the one meant, though the solution may keep the stronger too. But that no
    /// digit repeats is only a part of most rules.
    static int weightOf(const Motif& motif, Meaning meaning, Colour colour)
    {
        const ConstraintKind* kind = meaning.kind;
        if (kind == &kinds::openCage || (kind == &kinds::extraRegion && motif.form != Motif::Form::Shading))
            return -1;
        const bool caged = motif.form == Motif::Form::Cage || motif.form == Motif::Form::BareCage;
        const bool usual =
            (RulesText::usualHuesOf(*kind) & huesOf(motif.hue)) != 0 && (caged || kind != &kinds::sumCage);
        const bool qualifies = kind == &kinds::slowThermometer || (caged && kind == &kinds::sumCage);
        return static_cast<int>(colour) * 8 + (usual ? 4 : 0) + (qualifies ? 2 : 0) + (meaning.number > 0 ? 1 : 0);
    }

    std::optional<Claim> claimOf(const Motif& motif, const RulesText::Mention& mention) const
    {
        using enum Motif::Form;
        const ConstraintKind& kind = *mention.meaning.kind;
        const Hues hue = huesOf(motif.hue);
        const bool ownForm = &kind == kindsDrawnAs(motif.form).front();
        const bool anyLine = !motif.plainWays.empty() && std::ranges::count(kindsDrawnAs(Line), &kind) > 0;
        const bool spoken = RulesText::speaksOf(mention.sentence, motif.form);
        // Where the form says enough, a colour in the sentence is likely that of something else.
        const bool byForm = ownForm && motif.form != Line && motif.form != Dot && motif.form != Shading &&
                            motif.form != Circle && motif.form != Square && (hue & colourless) != 0;
        const Colour colour = colourOf(motif, mention);
        if ((colour == Colour::Other && !byForm) ||
            (!spoken && (motif.plainWays.empty() || kind.layout == Layout::Area)))
            return std::nullopt;
        if ((mention.meaning.number > 0 && !takesNumber(motif, kind)) || isTooSlight(motif, kind))
            return std::nullopt;
        // A thermometer's line has another rule only if the text says so.
        const bool borrowed = anyLine && motif.form != Line && !spoken;
        if (borrowed && colour < Colour::Akin && (hue & colourless) != 0)
            return std::nullopt;
        const bool singlesOut = (colour == Colour::Named && std::has_single_bit(mention.named)) ||
                                (anyLine && spoken && (motif.form == BulbLine || motif.form == Arrow));
        return Claim{&motif, mention.meaning, colour, singlesOut, weightOf(motif, mention.meaning, colour)};
    }

    /// Whether what is believed so far leaves room for it.
    bool isOpen(const Claim& claim) const
    {
        const ConstraintKind* kind = claim.meaning.kind;
        const bool vague = claim.colour < Colour::Akin && RulesText::usualHuesOf(*kind) != anyHue;
        // So many cells do not keep a rule by chance.
        const bool telling =
            !plan_.annex.solution.empty() && !claim.motif->plainWays.empty() && claim.motif->area().size() > 6;
        for (const Claim& other : believed_) {
            const bool shared = other.motif == claim.motif;
            // With no solution to test it by, one meaning is a bold enough guess.
            const bool adds =
                claim.singlesOut || (kind == &kinds::extraRegion && other.meaning.kind == &kinds::regionSumLine);
            if (shared &&
                (other.meaning.kind == kind || !adds || plan_.annex.solution.empty() || claim.motif->plainWays.empty()))
                return false;
            // The colour that the sentence names is there, and this one has a sentence of its own.
            if (claim.colour == Colour::Akin && other.colour == Colour::Named && other.meaning.kind == kind &&
                text_.namesColourOf(*claim.motif))
                return false;
            if (vague && !telling && other.meaning.kind == kind && other.weight > claim.weight)
                return false;
        }
        const bool usual = (RulesText::usualHuesOf(*kind) & huesOf(claim.motif->hue)) != 0;
        // A sentence about two colours of dot gives each its usual rule.
        if (claim.motif->form == Motif::Form::Dot && !usual && !claim.singlesOut)
            return false;
        return !vague || usual || claim.singlesOut || !text_.namesColourOf(*claim.motif);
    }

    Plan& plan_;
    const RulesText& text_;
    std::vector<Motif> motifs_;
    std::vector<Claim> believed_;
};

/// With nine different digits, each of its eight lines makes 15.
std::vector<Constraint> magicSquareIn(int box, const Plan& plan)
{
    const Plan square(3, true);
    std::vector<Constraint> sums;
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column, HouseKind::Diagonal})
        for (int number = 1; number <= (kind == HouseKind::Diagonal ? 2 : 3); ++number) {
            Constraint& sum = sums.emplace_back(Constraint{&kinds::sumCage, {}, {15}});
            for (const Cell cell : square.line(kind, number))
                sum.cells.push_back(
                    plan.cellAt((box - 1) / 3 * 3 + square.rowOf(cell), (box - 1) % 3 * 3 + square.columnOf(cell))
                        .value());
        }
    return sums;
}

/// Those that have no drawing. The negative ones come after the signs that excuse from them.
void addUndrawnRules(Plan& plan, const RulesText& text)
{
    using namespace kinds;
    const bool testable = !plan.annex.solution.empty();
    const bool dotted = plan.has(difference) || plan.has(ratio);
    for (const ConstraintKind* kind : {&antiKnight, &antiKing, &disjointGroups, &nonConsecutive, &allRatios, &allXv})
        for (const RulesText::Mention& mention : text.mentionsOf(*kind)) {
            const bool ofSigns = mention.sentence.contains(u"negative") || mention.sentence.contains(u"all ");
            const bool hasSigns = kind == &allXv ? plan.has(xv) : dotted;
            if (testable || !ofSigns || hasSigns)
                addIfKept(plan, {{kind}});
        }
    for (const RulesText::Mention& mention : text.mentionsOf(diagonals))
        if (!plan.has(fallingDiagonal) && !plan.has(risingDiagonal) &&
            (testable || mention.sentence.contains(u"diagonals")))
            addIfKept(plan, {{&diagonals}});
    for (const int box : text.magicBoxes())
        if (box > 0 && plan.boxes() == Plan().boxes())
            addIfKept(plan, magicSquareIn(box, plan));
    for (const auto& [house, kind] : {std::pair(HouseKind::Column, &columnIndexer), {HouseKind::Row, &rowIndexer}})
        for (const int line : plan.has(*kind) ? std::vector<int>() : text.indexingLines(house))
            if (line <= plan.size && (testable || (house == HouseKind::Column && line % 4 == 1)))
                addIfKept(plan, {{kind, plan.line(house, line).toList()}});
}

/// With no solution to test it by, a guess must not spoil a puzzle that the file's own keys may be enough for.
bool isWorthGuessing(const Plan& stated, const Plan& guess, const std::vector<int>& givens)
{
    const auto solutionsOf = [&givens](const Plan& plan) {
        Puzzle puzzle{Rules::of(plan)};
        puzzle.givens = Grid(*puzzle.rules);
        for (const Cell cell : plan.cells())
            puzzle.givens.setValue(cell, givens[cell.index()]);
        return findSolutionsQuickly(puzzle.start());
    };
    const bool keyed =
        std::ranges::any_of(stated.constraints(), [](const Constraint& one) { return !one.cells.empty(); });
    return (!keyed || solutionsOf(stated).several()) && !solutionsOf(guess).none();
}

} // namespace

void recognise(Plan& plan, std::vector<int>& givens)
{
    if (plan.flaw())
        return;
    const RulesText text(plan.annex.text);
    if (!plan.annex.solution.empty() && isStale(plan, text, givens))
        plan.annex.solution.clear();
    if (!isSudoku(plan, text, givens)) {
        makeFree(plan, text, givens);
        return;
    }
    if (!plan.annex.solution.empty())
        dropBrokenRules(plan);
    if (plan.annex.text.empty() || std::ranges::max(givens) > plan.size)
        return;

    Plan guess = plan;
    if (!text.twistsClues())
        Matcher(guess, text).run();
    addUndrawnRules(guess, text);
    if (plan.annex.solution.empty() && guess != plan && !isWorthGuessing(plan, guess, givens))
        return;
    plan = std::move(guess);
}

void printGiven(Plan& plan, Cell cell, std::string text)
{
    plan.annex.free.value().printed.insert(cell);
    plan.annex.drawings.push_back(givenAt({plan.columnOf(cell) + 0.5, plan.rowOf(cell) + 0.5}, std::move(text)));
}

} // namespace pasapas
