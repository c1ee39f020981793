#pragma once

#include "core/board/plan.h"
#include "core/board/relation.h"

#include <memory>
#include <mutex>
#include <span>

namespace pasapas {

/// A bit for each fits a word. Any more are treated as mere groups.
inline constexpr int maxHouses = 64;

/// Cells that hold every digit exactly once.
struct House {
    HouseId id{};
    HouseKind kind{};
    int number = 0; ///< From 1, among the houses of its kind.
    CellSet cells;

    int index() const { return static_cast<int>(id); }
    bool isLine() const { return kind == HouseKind::Row || kind == HouseKind::Column || kind == HouseKind::Diagonal; }
};

/// Cells that hold no digit twice, and are no house.
struct Group {
    ConstraintId origin{};
    CellSet cells;
};

/// In cells.
struct Margins {
    Point before; ///< To the left and above.
    Point after;
};

class Rules;

/// Shares rules, and compares them by what they say.
class RulesPtr {
public:
    explicit RulesPtr(std::shared_ptr<const Rules> rules) : rules_(std::move(rules)) {}

    const Rules& operator*() const { return *rules_; }
    const Rules* operator->() const { return rules_.get(); }
    friend bool operator==(const RulesPtr& a, const RulesPtr& b);

private:
    std::shared_ptr<const Rules> rules_;
};

/// A board as data: the primitives that its plan comes to. Everything else asks the rules and assumes nothing.
class Rules {
public:
    /// The plan must have no flaw.
    explicit Rules(Plan plan);
    /// The same, to be shared.
    static RulesPtr of(const Plan& plan);
    static const RulesPtr& classic();

    const Plan& plan() const { return plan_; }
    bool isClassic() const { return classic_; }
    int size() const { return plan_.size; }
    int cellCount() const { return size() * size(); }
    DigitSet digits() const { return digits_; }
    const CellSet& cells() const { return cells_; }

    /// Rows and columns count from 0 here.
    Cell cellAt(int row, int column) const { return Cell(row * size() + column); }
    int rowOf(Cell cell) const { return cell.index() / size(); }
    int columnOf(Cell cell) const { return cell.index() % size(); }
    CellSet line(HouseKind kind, int number) const { return plan_.line(kind, number); }
    CellSet beside(const CellSet& cells) const { return plan_.beside(cells); }

    /// Boxes, then rows, then columns: the order in which people find things easiest.
    const std::vector<House>& houses() const { return houses_; }
    const House& house(HouseId id) const { return houses_[static_cast<int>(id)]; }
    const std::vector<HouseId>& housesOf(Cell cell) const { return housesOf_[cell.index()]; }
    /// Null on a board without houses of that kind.
    const House* houseOf(Cell cell, HouseKind kind) const;
    /// The first house that holds all of the cells, or null.
    const House* houseHolding(const CellSet& cells) const;

    const std::vector<Group>& groups() const { return groups_; }
    /// The first that holds both cells, or null.
    const Group* groupOf(Cell one, Cell other) const;

    /// Those that the constraints state.
    const std::vector<Relation>& relations() const { return relations_; }
    /// The sums that follow from those and from the houses. They are worked out when first asked for.
    const std::vector<Relation>& consequences() const;
    /// Of either sort: the consequences are numbered on from the others.
    const Relation& relation(RelationId id) const
    {
        const auto index = static_cast<std::size_t>(id);
        return index < relations_.size() ? relations_[index] : consequences()[index - relations_.size()];
    }
    const std::vector<RelationId>& relationsOf(Cell cell) const { return relationsOf_[cell.index()]; }
    /// Whether it has relations, which cost far more to follow than houses do.
    bool hasArithmetic() const { return !relations_.empty(); }
    /// Gathers cells of one weight that see each other into terms.
    void group(Balance& balance) const;
    /// A relation of two cells by which the candidates cannot both be true, if there is one.
    const Relation* pairAgainst(Candidate a, Candidate b) const;

    /// Those of the constraints. The setter's own are in the plan's annex.
    const std::vector<Decoration>& decorations() const { return decorations_; }
    /// How far either sort reaches beyond the grid.
    const Margins& margins() const { return margins_; }

    /// What the digits of a house add up to.
    int houseTotal() const { return digits_.size() * (digits_.size() + 1) / 2; }

    /// The other cells that cannot hold the same digit as this one.
    const CellSet& peers(Cell cell) const { return peers_[cell.index()]; }
    /// The cells that see every one of these.
    CellSet commonPeers(const CellSet& cells) const;
    bool allSeeEachOther(const CellSet& cells) const;
    /// Whether two candidates cannot both be true.
    bool clash(Candidate a, Candidate b) const
    {
        return a.cell == b.cell ? a.digit != b.digit : a.digit == b.digit && peers(a.cell).contains(b.cell);
    }

    /// The names that files and scripts use, in any language: "B9", "row B".
    std::string nameOf(Cell cell) const { return plan_.nameOf(cell); }
    static std::string nameOf(const House& house);
    std::optional<Cell> cellNamed(std::string_view name) const { return plan_.cellNamed(name); }

private:
    friend class Lowering;

    void addHouse(HouseKind kind, int number, const CellSet& cells);
    /// Once all the peers are known.
    void finishRelations();

    Plan plan_;
    bool classic_;
    Margins margins_;
    DigitSet digits_;
    CellSet cells_;
    std::vector<House> houses_;
    std::vector<Group> groups_;
    std::vector<Decoration> decorations_;
    std::vector<std::vector<HouseId>> housesOf_;
    std::vector<CellSet> peers_;
    std::vector<Relation> relations_;
    std::vector<std::vector<RelationId>> relationsOf_;
    mutable std::once_flag workedOut_;
    mutable std::vector<Relation> consequences_;
};

} // namespace pasapas
