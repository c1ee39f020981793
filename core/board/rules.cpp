#include "core/board/rules.h"

#include "core/board/cases.h"
#include "core/board/house_sums.h"
#include "core/board/lowering.h"
#include "core/board/sketch.h"

namespace pasapas {
namespace {

/// Half the width and half the height that a drawing takes around each of its points.
Point reachOf(const Decoration& mark)
{
    if (mark.shape == Decoration::Shape::Path)
        return Point{1, 1} * (mark.width / 2);
    // Only the painter knows the font, and few letters are wider than this.
    const auto letters = std::ranges::count_if(mark.text, [](unsigned char byte) { return byte >> 6U != 2; });
    const auto lines = std::ranges::count(mark.text, '\n') + 1;
    const Point size = mark.shape == Decoration::Shape::Label
                           ? Point{0.62 * static_cast<double>(letters) / static_cast<double>(lines),
                                   1.1 * static_cast<double>(lines)} *
                                 mark.height
                           : Point{mark.width, mark.height};
    return (std::lround(mark.angle / 90) % 2 == 0 ? size : Point{size.y, size.x}) * 0.5;
}

Margins marginsOf(const std::vector<Decoration>& own, const Plan& plan)
{
    constexpr Point forClues{0.8, 0.8};
    constexpr double widest = 8;
    // The board has that much room around it anyway.
    constexpr double slight = 0.07;
    Margins margins;
    for (const Decoration& mark : own)
        for (const auto [x, y] : mark.points)
            margins = {std::min(x, y) < 0 ? forClues : margins.before,
                       std::max(x, y) > plan.size ? forClues : margins.after};
    const auto widen = [&](double& margin, double beyond) {
        if (beyond > slight && beyond < widest)
            margin = std::max(margin, beyond + slight);
    };
    for (const Decoration& mark : plan.annex.drawings) {
        const auto shows = [](Paint paint) { return (paint.usualArgb() & 0xFFFFFFU) != 0xFFFFFFU; };
        if (!shows(mark.fill) && !shows(mark.line))
            continue;
        const Point reach = reachOf(mark);
        for (const auto [x, y] : mark.points) {
            widen(margins.before.x, reach.x - x);
            widen(margins.before.y, reach.y - y);
            widen(margins.after.x, x + reach.x - plan.columns());
            widen(margins.after.y, y + reach.y - plan.rows());
        }
    }
    return margins;
}

} // namespace

bool operator==(const RulesPtr& a, const RulesPtr& b)
{
    return a.rules_ == b.rules_ || a->plan() == b->plan();
}

Rules::Rules(Plan plan)
    : plan_(std::move(plan)),
      classic_(plan_.plain() && plan_.size == Plan().size),

      digits_(DigitSet::upTo(plan_.digitCount())),
      cells_(plan_.cells()),

      decorations_(Sketch::of(plan_)),
      housesOf_(cellCount()),
      peers_(cellCount()),
      relationsOf_(cellCount())
{
    margins_ = marginsOf(decorations_, plan_);
    if (const std::vector<int> boxOf = plan_.boxes(); !boxOf.empty()) {
        std::vector<CellSet> boxes(size());
        for (const Cell cell : cells_)
            boxes[boxOf[cell.index()]].insert(cell);
        for (int index = 0; index < size(); ++index)
            addHouse(HouseKind::Box, index + 1, boxes[index]);
    }
    for (const HouseKind kind : {HouseKind::Row, HouseKind::Column})
        for (int number = 1; number <= size() && digits_.size() == size() && !plan_.annex.free; ++number)
            addHouse(kind, number, line(kind, number));
    for (int index = 0; const Constraint& constraint : plan_.constraints()) {
        Lowering lowering(*this, static_cast<ConstraintId>(index++));
        constraint.kind->lower(constraint, lowering);
    }
    finishRelations();
}

RulesPtr Rules::of(const Plan& plan)
{
    if (plan == Plan())
        return classic();
    // The puzzles of a collection share their rules, which take longer to make than a puzzle to read.
    static std::array<std::once_flag, maxDigits + 1> made;
    static std::array<std::shared_ptr<const Rules>, maxDigits + 1> plain;
    const auto make = [&plan] { return std::make_shared<const Rules>(plan); };
    if (plan != Plan(plan.size))
        return RulesPtr(make());
    std::call_once(made[plan.size], [&] { plain[plan.size] = make(); });
    return RulesPtr(plain[plan.size]);
}

const RulesPtr& Rules::classic()
{
    static const RulesPtr rules(std::make_shared<const Rules>(Plan()));
    return rules;
}

const std::vector<Relation>& Rules::consequences() const
{
    std::call_once(workedOut_, [this] {
        consequences_ = houseSums(*this);
        for (std::size_t index = relations_.size(); Relation & sum : consequences_)
            sum.id = static_cast<RelationId>(index++);
    });
    return consequences_;
}

void Rules::group(Balance& balance) const
{
    std::vector<Balance::Term> terms;
    // The greedy way to cover a graph with cliques, starting from the cell that sees most.
    for (const auto& [cells, weight] : balance.terms)
        for (CellSet left = CellSet::of(cells); !left.empty();) {
            Balance::Term& term = terms.emplace_back(Balance::Term{{}, weight});
            for (CellSet joining = left; !joining.empty(); joining &= peers(term.cells.back())) {
                term.cells.push_back(
                    std::ranges::max(joining.toList(), {}, [&](Cell cell) { return (peers(cell) & joining).size(); }));
                left.erase(term.cells.back());
            }
        }
    balance.terms = std::move(terms);
}

void Rules::finishRelations()
{
    for (int index = 0; Relation & relation : relations_) {
        relation.id = static_cast<RelationId>(index++);
        for (const Cell cell : relation.area)
            relationsOf_[cell.index()].push_back(relation.id);
        if (auto* balance = std::get_if<Balance>(&relation.form))
            group(*balance);
        if (auto* form = std::get_if<OneOf>(&relation.form))
            finishCases(relation.cells, *form, *this);
        if (auto* pair = std::get_if<Pair>(&relation.form);
            pair != nullptr && peers(relation.cells[0]).contains(relation.cells[1]))
            for (auto& partners : pair->partners)
                for (const Digit digit : digits_)
                    partners[digit.index()].erase(digit);
    }
}

bool Rules::allSeeEachOther(const CellSet& cells) const
{
    for (const Cell cell : cells)
        if (!peers(cell).contains(cells.without(cell)))
            return false;
    return true;
}

const Relation* Rules::pairAgainst(Candidate a, Candidate b) const
{
    for (const RelationId id : relationsOf(a.cell)) {
        const Relation& joint = relation(id);
        const auto* pair = std::get_if<Pair>(&joint.form);
        if (pair != nullptr && a.cell != b.cell && joint.area.contains(b.cell) &&
            !pair->partnersOf(joint.cells[0] == a.cell ? 0 : 1, {a.digit}).contains(b.digit))
            return &joint;
    }
    return nullptr;
}

void Rules::addHouse(HouseKind kind, int number, const CellSet& cells)
{
    const auto id = static_cast<HouseId>(houses_.size());
    houses_.push_back({id, kind, number, cells});
    for (const Cell cell : cells) {
        housesOf_[cell.index()].push_back(id);
        peers_[cell.index()] |= cells.without(cell);
    }
}

const House* Rules::houseOf(Cell cell, HouseKind kind) const
{
    for (const HouseId id : housesOf(cell))
        if (house(id).kind == kind)
            return &house(id);
    return nullptr;
}

const House* Rules::houseHolding(const CellSet& cells) const
{
    if (!cells.empty())
        for (const HouseId id : housesOf(cells.first()))
            if (house(id).cells.contains(cells))
                return &house(id);
    return nullptr;
}

const Group* Rules::groupOf(Cell one, Cell other) const
{
    const auto found = std::ranges::find_if(groups_, [&](const Group& group) {
        return group.cells.contains({one, other});
    });
    return found != groups_.end() ? &*found : nullptr;
}

CellSet Rules::commonPeers(const CellSet& cells) const
{
    CellSet common = cells_;
    for (const Cell cell : cells)
        common &= peers(cell);
    return common;
}

std::string Rules::nameOf(const House& house)
{
    switch (house.kind) {
    case HouseKind::Box: return "box " + std::to_string(house.number);
    case HouseKind::Row: return std::string("row ") + static_cast<char>('A' + house.number - 1);
    case HouseKind::Column: return "column " + std::to_string(house.number);
    case HouseKind::Diagonal: return "diagonal " + std::to_string(house.number);
    case HouseKind::Square: return "square";
    case HouseKind::Region: return "region " + std::to_string(house.number);
    case HouseKind::Group: return "group " + std::to_string(house.number);
    }
    return {};
}

} // namespace pasapas
