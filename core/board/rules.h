#pragma once

#include "core/board/plan.h"
#include "core/board/relation.h"

#include <memory>
#include <span>

namespace pasapas {

/// A bit for each fits a word. Any more are treated as mere groups.
inline constexpr int maxHouses = 64;

/// A house's place in Rules::houses().
enum class HouseId : std::uint8_t {};
/// A sum's place in Rules::sums().
enum class SumId : std::uint16_t {};

/// Cells that hold every digit exactly once.
struct House {
    HouseId id{};
    HouseKind kind{};
    int number = 0; ///< From 1, among the houses of its kind.
    CellSet cells;

    int index() const { return static_cast<int>(id); }
    bool isLine() const { return kind == HouseKind::Row || kind == HouseKind::Column || kind == HouseKind::Diagonal; }
};

/// Cells whose digits add up to a total, by a rule or as a consequence of the rules.
struct Sum {
    enum class Kind : std::uint8_t {
        Cage,    ///< Or any other constraint that is a total.
        Line,    ///< Of a magic square.
        Inside,  ///< What some houses have besides the cages within them.
        Outside, ///< What the cages that cover some houses have besides.
    };

    Kind kind{};
    CellSet cells;
    int total = 0;
    HouseKind lineKind{}; ///< These two name a line.
    int lineNumber = 0;
    std::vector<HouseId> houses{}; ///< These two are what a consequence follows from.
    std::vector<SumId> cages{};
    bool distinct = true; ///< Its cells all see each other.
    SumId id{};
    ConstraintId origin{}; ///< Of one that is stated.

    bool stated() const { return kind == Kind::Cage || kind == Kind::Line; }
};

/// Cells that hold no digit twice, and are no house.
struct Group {
    ConstraintId origin{};
    CellSet cells;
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
    static RulesPtr of(const Plan& plan);
    static const RulesPtr& classic();

    const Plan& plan() const { return plan_; }
    bool isClassic() const { return classic_; }
    bool isModern() const { return modern_; }
    int size() const { return plan_.size; }
    int cellCount() const { return size() * size(); }
    DigitSet digits() const { return digits_; }
    const CellSet& cells() const { return cells_; }

    /// Rows and columns count from 0 here.
    Cell cellAt(int row, int column) const { return Cell(row * size() + column); }
    int rowOf(Cell cell) const { return cell.index() / size(); }
    int columnOf(Cell cell) const { return cell.index() % size(); }
    CellSet line(HouseKind kind, int number) const { return plan_.line(kind, number); }
    /// The cells that share a side with any of these.
    CellSet beside(const CellSet& cells) const;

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
    /// Those of a killer.
    const std::vector<Cage>& cages() const { return cages_; }

    const std::vector<Relation>& relations() const { return relations_; }
    const Relation& relation(RelationId id) const { return relations_[static_cast<int>(id)]; }
    const std::vector<RelationId>& relationsOf(Cell cell) const { return relationsOf_[cell.index()]; }
    /// Whether it has sums or relations, which cost far more to follow than houses do.
    bool hasArithmetic() const { return !sums_.empty() || !relations_.empty(); }
    /// A sum as the relation that says the same.
    Relation relationOf(const Sum& sum) const;
    /// A relation of two cells by which the candidates cannot both be true, if there is one.
    const Relation* pairAgainst(Candidate a, Candidate b) const;

    /// The setter's own, and then those of the constraints.
    const std::vector<Decoration>& decorations() const { return decorations_; }
    /// Whether some lie above or to the left of the grid, and whether below or to its right.
    std::pair<bool, bool> margins() const { return margins_; }

    /// The stated sums, then those that follow from them.
    const std::vector<Sum>& sums() const { return sums_; }
    std::span<const Sum> statedSums() const { return std::span(sums_).first(statedCount_); }
    const Sum& sum(SumId id) const { return sums_[static_cast<int>(id)]; }
    /// What the digits of a house add up to.
    int houseTotal() const { return digits_.size() * (digits_.size() + 1) / 2; }

    /// The other cells that cannot hold the same digit as this one.
    const CellSet& peers(Cell cell) const { return peers_[cell.index()]; }
    /// The cells that see every one of these.
    CellSet commonPeers(const CellSet& cells) const;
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

    explicit Rules(Plan plan);
    void addHouse(HouseKind kind, int number, const CellSet& cells);
    /// Once all the peers are known.
    void finishSums();
    void finishRelations();
    /// Gathers cells of one weight that see each other into terms.
    void group(Balance& balance) const;

    Plan plan_;
    bool classic_;
    bool modern_;
    std::pair<bool, bool> margins_;
    DigitSet digits_;
    CellSet cells_;
    std::vector<House> houses_;
    std::vector<Group> groups_;
    std::vector<Cage> cages_;
    std::vector<Decoration> decorations_;
    std::vector<Sum> sums_;
    std::size_t statedCount_ = 0;
    std::vector<std::vector<HouseId>> housesOf_;
    std::vector<CellSet> peers_;
    std::vector<Relation> relations_;
    std::vector<std::vector<RelationId>> relationsOf_;
};

} // namespace pasapas
