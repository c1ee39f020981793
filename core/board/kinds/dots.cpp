#include "core/board/kinds/parts.h"

namespace pasapas::kinds {
namespace {

bool differBy(int one, int other, int gap)
{
    return std::abs(one - other) == gap;
}

bool inRatio(int one, int other, int ratio)
{
    return one == other * ratio || other == one * ratio;
}

bool addUpTo(int one, int other, int total)
{
    return one + other == total;
}

using EdgeTest = bool (*)(int, int, int);

template <EdgeTest test>
CellSet breachesOfEdge(const Constraint& edge, const PartialGrid& grid)
{
    return grid.unless(edge.cells[0], edge.cells[1],
                       [&](int one, int other) { return test(one, other, edge.number()); });
}

template <EdgeTest test>
void lowerEdge(const Constraint& edge, Lowering& out, const char* claim)
{
    out.pair(edge.cells[0], edge.cells[1], claim, [&](int one, int other) { return test(one, other, edge.number()); });
}

void lowerDifference(const Constraint& dot, Lowering& out)
{
    lowerEdge<differBy>(dot, out,
                        out.byLook(QT_TRANSLATE_NOOP("Kinds", "A white dot joins {cells}: they differ by {number}."),
                                   QT_TRANSLATE_NOOP("Kinds", "A dot joins {cells}: they differ by {number}.")));
}

void lowerRatio(const Constraint& dot, Lowering& out)
{
    lowerEdge<inRatio>(
        dot, out,
        dot.number() == 2
            ? out.byLook(QT_TRANSLATE_NOOP("Kinds", "A black dot joins {cells}: one is double the other."),
                         QT_TRANSLATE_NOOP("Kinds", "A dot joins {cells}: one is double the other."))
            : out.byLook(QT_TRANSLATE_NOOP("Kinds", "A black dot joins {cells}: one is {number} times the other."),
                         QT_TRANSLATE_NOOP("Kinds", "A dot joins {cells}: one is {number} times the other.")));
}

void lowerXv(const Constraint& sign, Lowering& out)
{
    const char* claim = sign.number() == 10 ? QT_TRANSLATE_NOOP("Kinds", "An X joins {cells}: they add up to 10.")
                                            : QT_TRANSLATE_NOOP("Kinds", "A V joins {cells}: they add up to 5.");
    lowerEdge<addUpTo>(sign, out, claim);
    // As a total too, so that it counts in the sums of houses.
    out.total(sign.area(), sign.number(), claim);
}

template <Hue fill, int usual>
void drawDot(const Constraint& dot, Sketch& sketch)
{
    const bool plain = dot.number() == usual;
    sketch.badge(sketch.centreOf(dot.cells), plain ? 0.22 : 0.3, fill, Hue::Text,
                 plain ? std::string() : std::to_string(dot.number()), 0.21);
}

void drawXv(const Constraint& sign, Sketch& sketch)
{
    sketch.badge(sketch.centreOf(sign.cells), 0.28, Hue::Paper, Hue::None, sign.number() == 10 ? "X" : "V", 0.3);
}

// The negative rules speak of the neighbours that no sign joins.

struct NonConsecutive {
    static constexpr std::array signs{&difference, &ratio};
    static const char* claim(const Plan& /*plan*/)
    {
        return QT_TRANSLATE_NOOP("Kinds", "{cells} are side by side: they cannot be consecutive.");
    }
    static bool allows(const Plan& /*plan*/, int one, int other) { return !differBy(one, other, 1); }
};

struct NoRatio {
    static constexpr std::array signs{&difference, &ratio};
    static const char* claim(const Plan& plan)
    {
        return std::ranges::any_of(plan.constraints(),
                                   [](const Constraint& dot) { return dot.kind == &ratio && dot.number() != 2; })
                   ? QT_TRANSLATE_NOOP("Kinds", "No dot joins {cells}: they are not in the ratio of a black dot.")
                   : QT_TRANSLATE_NOOP("Kinds", "No dot joins {cells}: neither is double the other.");
    }
    static bool allows(const Plan& plan, int one, int other)
    {
        return plan.has(ratio)
                   ? std::ranges::none_of(
                         plan.constraints(),
                         [=](const Constraint& dot) { return dot.kind == &ratio && inRatio(one, other, dot.number()); })
                   : !inRatio(one, other, 2);
    }
};

struct NoXv {
    static constexpr std::array signs{&xv};
    static const char* claim(const Plan& /*plan*/)
    {
        return QT_TRANSLATE_NOOP("Kinds", "No X or V joins {cells}: they add up to neither 5 nor 10.");
    }
    static bool allows(const Plan& /*plan*/, int one, int other) { return one + other != 5 && one + other != 10; }
};

template <typename Rule>
bool hasSign(const Plan& plan, Cell one, Cell other)
{
    return std::ranges::any_of(plan.constraints(), [&](const Constraint& sign) {
        return std::ranges::count(Rule::signs, sign.kind) > 0 && sign.cells[0] == one && sign.cells[1] == other;
    });
}

template <typename Rule>
CellSet breachesOfNegative(const Constraint& /*rule*/, const PartialGrid& grid)
{
    const Plan& plan = grid.plan();
    CellSet breaches;
    forEachPair(plan, {{0, 1}, {1, 0}}, [&](Cell one, Cell other) {
        breaches |= grid.unless(
            one, other, [&](int a, int b) { return Rule::allows(plan, a, b) || hasSign<Rule>(plan, one, other); });
    });
    return breaches;
}

template <typename Rule>
void lowerNegative(const Constraint& /*rule*/, Lowering& out)
{
    const Plan& plan = out.plan();
    std::array<std::array<bool, maxDigits + 1>, maxDigits + 1> allowed{};
    for (int one = 1; one <= plan.size; ++one)
        for (int other = 1; other <= plan.size; ++other)
            allowed[one][other] = Rule::allows(plan, one, other);
    const char* claim = Rule::claim(plan);
    forEachPair(plan, {{0, 1}, {1, 0}}, [&](Cell one, Cell other) {
        if (!hasSign<Rule>(plan, one, other))
            out.pair(one, other, claim, [&allowed](int a, int b) { return allowed[a][b]; });
    });
}

} // namespace

constexpr ConstraintKind difference{
    .word = "white-dots",
    .key = "difference",
    .layout = Layout::Edge,
    .numbers = {.most = 1, .usual = always<1>},
    .name = QT_TRANSLATE_NOOP("Kinds", "White dot"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A white dot joins consecutive digits."),
    .ruleWithNumber = QT_TRANSLATE_NOOP("Kinds", "A white dot with a {number} joins digits that differ by {number}."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The digits on either side of the dot differ by {number}."),
    .lesson = "dots",
    .sample = "...45.... white-dots=B1+B2",
    .breaches = breachesOfEdge<differBy>,
    .lower = lowerDifference,
    .draw = drawDot<Hue::White, 1>,
};

constexpr ConstraintKind ratio{
    .word = "black-dots",
    .key = "ratio",
    .layout = Layout::Edge,
    .numbers = {.most = 1, .usual = always<2>},
    .name = QT_TRANSLATE_NOOP("Kinds", "Black dot"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "A black dot joins a digit and its double."),
    .ruleWithNumber = QT_TRANSLATE_NOOP(
        "Kinds", "A black dot with a {number} joins digits of which one is {number} times the other."),
    .ruleAnyLook = QT_TRANSLATE_NOOP("Kinds", "The digits on either side of the dot are in the ratio 1:{number}."),
    .lesson = "dots",
    .sample = "...36.... black-dots=B1+B2",
    .breaches = breachesOfEdge<inRatio>,
    .lower = lowerRatio,
    .draw = drawDot<Hue::Black, 2>,
};

constexpr ConstraintKind xv{
    .word = "xv",
    .key = "xv",
    .layout = Layout::Edge,
    .numbers = {.most = 1, .lowest = 5, .highest = 10},
    .name = QT_TRANSLATE_NOOP("Kinds", "X or V"),
    .rule = QT_TRANSLATE_NOOP("Kinds", "An X joins digits that add up to 10, and a V digits that add up to 5."),
    .lesson = "dots",
    .naming = {QT_TRANSLATE_NOOP("Kinds", "[the pair at %1]"), QT_TRANSLATE_NOOP("Kinds", "in [the pair at %1]"),
               QT_TRANSLATE_NOOP("Kinds", "of [the pair at %1]")},
    .sample = "...73..2. xv=10:B1+B2,5:B2+C2",
    .fits = [](const Constraint& sign, const Plan& /*plan*/) { return sign.number() % 5 == 0; },
    .breaches = breachesOfEdge<addUpTo>,
    .lower = lowerXv,
    .draw = drawXv,
};

constexpr ConstraintKind nonConsecutive{
    .word = "non-consecutive",
    .key = "nonconsecutive",
    .glimpse = ConstraintKind::Glimpse::NeedsBoard,
    .name = QT_TRANSLATE_NOOP("Kinds", "Non-consecutive"),
    .rule =
        QT_TRANSLATE_NOOP("Kinds", "Cells that share a side cannot hold consecutive digits, unless a dot joins them."),
    .lesson = "dots",
    .sample = ".6.45.... rules=non-consecutive",
    .breaches = breachesOfNegative<NonConsecutive>,
    .lower = lowerNegative<NonConsecutive>,
};

constexpr ConstraintKind allRatios{
    .word = "all-black-dots",
    .key = "negative:ratio",
    .glimpse = ConstraintKind::Glimpse::NeedsBoard,
    .name = QT_TRANSLATE_NOOP("Kinds", "All black dots shown"),
    .rule = QT_TRANSLATE_NOOP(
        "Kinds", "Where no dot joins two cells that share a side, they are not in the ratio of a black dot."),
    .lesson = "dots",
    .sample = "...36.... rules=all-black-dots",
    .breaches = breachesOfNegative<NoRatio>,
    .lower = lowerNegative<NoRatio>,
};

constexpr ConstraintKind allXv{
    .word = "all-xv",
    .key = "negative:xv",
    .glimpse = ConstraintKind::Glimpse::NeedsBoard,
    .name = QT_TRANSLATE_NOOP("Kinds", "All X and V shown"),
    .rule = QT_TRANSLATE_NOOP("Kinds",
                              "Where no X or V joins two cells that share a side, they add up to neither 5 nor 10."),
    .lesson = "dots",
    .sample = "...73.... rules=all-xv",
    .breaches = breachesOfNegative<NoXv>,
    .lower = lowerNegative<NoXv>,
};

} // namespace pasapas::kinds
