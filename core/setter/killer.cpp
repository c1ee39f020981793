#include "core/setter/killer.h"

#include "core/board/kinds/cages.h"
#include "core/logic/grading.h"
#include "core/search/solver.h"
#include "core/setter/drawing.h"

#include <algorithm>

namespace pasapas {
namespace {

int usualCage(const Rules& rules, Grade wanted)
{
    // An extreme one is proved by search, which is slow with large cages on a large board.
    return wanted <= Grade::Hard || (wanted == Grade::Extreme && rules.size() > 9) ? 3 : 4;
}

class KillerMaker {
public:
    KillerMaker(const Puzzle& solved, Grade wanted, Random& random, std::stop_token stop)
        : rules_(*solved.rules),
          solution_(solved.givens),
          wanted_(wanted),
          random_(random),
          stop_(std::move(stop)),
          cages_(drawCages(rules_, rules_.cells(), solution_, usualCage(rules_, wanted), random))
    {
    }

    Puzzle make()
    {
        Attempt tried = attempt(cages_);
        for (; !tried.solved && !stop_.stop_requested(); tried = attempt(cages_))
            cut(cages_, tried.stuck);
        const int mostJoins = std::max(40, rules_.cellCount() / 4);
        Grade reached = tried.grade;
        for (int joins = 0; joins < mostJoins && reached != wanted_ && !stop_.stop_requested(); ++joins) {
            std::vector<Cage> fewer = withTwoJoined();
            if (fewer.empty())
                continue;
            tried = attempt(fewer);
            // A step of the grade wanted is rare, so a solve that has met one is helped over what stops it later.
            for (int cuts = 0; cuts < 4 && !tried.solved && tried.grade == wanted_; ++cuts) {
                std::vector<Cage> eased = fewer;
                cut(eased, tried.stuck);
                if (const Attempt again = attempt(eased); again.grade == wanted_) {
                    fewer = std::move(eased);
                    tried = again;
                }
            }
            if (tried.solved) {
                cages_ = std::move(fewer);
                reached = tried.grade;
            }
        }
        return puzzleOf(cages_);
    }

private:
    struct Attempt {
        bool solved = false; ///< Not so if it is too hard, or has several solutions.
        Grade grade{};       ///< Of the steps taken.
        CellSet stuck{};
    };

    Puzzle puzzleOf(std::vector<Cage> cages) const
    {
        Plan plan = rules_.plan();
        std::ranges::sort(cages, {}, [](const Cage& cage) { return cage.cells.first(); });
        kinds::setCages(plan, cages);
        return {Rules::of(plan)};
    }

    Attempt attempt(const std::vector<Cage>& cages) const
    {
        Position position = puzzleOf(cages).start();
        const auto hardest = deduceAll(position, deductionsUpTo(std::min(wanted_, Grade::Expert)), stop_);
        if (!position.full() && wanted_ == Grade::Extreme && findSolutionsQuickly(position).unique())
            return {true, Grade::Extreme};
        return {position.full(), gradeOf(hardest.value_or(Technique::CageCombination)), position.emptyCells()};
    }

    void cut(std::vector<Cage>& cages, const CellSet& stuck)
    {
        // A large board gets stuck in many places at once.
        for (int cuts = 1 + stuck.size() / Rules::classic()->cellCount() * 2; cuts > 0; --cuts) {
            random_.shuffle(cages);
            const auto worst =
                std::ranges::max_element(cages, {}, [&](const Cage& cage) { return (cage.cells & stuck).size(); });
            const CellSet cells = worst->cells;
            cages.erase(worst);
            std::ranges::copy(drawCages(rules_, cells, solution_, std::min(2, cells.size() - 2), random_),
                              std::back_inserter(cages));
        }
    }

    /// Empty if the smallest cages can join none of their neighbours.
    std::vector<Cage> withTwoJoined()
    {
        constexpr int largest = 6;
        std::vector<Cage> cages = cages_;
        random_.shuffle(cages);
        const auto small =
            std::min_element(cages.begin(), cages.begin() + std::min<std::ptrdiff_t>(3, std::ssize(cages)),
                             [](const Cage& a, const Cage& b) { return a.cells.size() < b.cells.size(); });
        for (Cage& other : cages) {
            const CellSet both = small->cells | other.cells;
            DigitSet digits;
            for (const Cell cell : both)
                digits.insert(solution_[cell]);
            if (rules_.beside(small->cells).intersects(other.cells) && digits.size() == both.size() &&
                both.size() <= std::min(largest, rules_.size() - 1)) {
                other = {both, small->total + other.total};
                cages.erase(small);
                return cages;
            }
        }
        return {};
    }

    const Rules& rules_;
    const Grid& solution_;
    Grade wanted_;
    Random& random_;
    std::stop_token stop_;
    std::vector<Cage> cages_;
};

} // namespace

Puzzle makeKiller(const Puzzle& solved, Grade wanted, Random& random, const std::stop_token& stop)
{
    return KillerMaker(solved, wanted, random, stop).make();
}

} // namespace pasapas
