#include "core/board/sums.h"
#include "core/logic/ways.h"
#include "core/setter/generator.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class SharingTest : public QObject {
    Q_OBJECT

    /// Tries every way to fill the cells, and notes the digits of those that make the total.
    static void fillEveryWay(const Position& position, const Relation& sum, std::array<DigitSet, maxCells>& usable)
    {
        const CellSet open = sum.area & position.emptyCells();
        if (open.empty() && totalOf(position.grid(), sum.area) == sum.total())
            for (const Cell cell : sum.area)
                usable[cell.index()].insert(position.grid()[cell]);
        for (const Digit digit : open.empty() ? DigitSet() : position.candidates(open.first())) {
            Position next = position;
            next.place({open.first(), digit});
            fillEveryWay(next, sum, usable);
        }
    }

private slots:
    void theDigitsUsableAreThoseOfSomeWay()
    {
        Random random(4);
        std::set<std::pair<bool, bool>> kindsMet;
        for (int round = 0; round < 8; ++round) {
            Position position =
                generate({.grade = Grade::Hard, .variant = Variant::of(Variant::Kind::Killer, 6)}, random)
                    .value()
                    .start();
            for (int struck = 0; struck < 30 + 20 * round; ++struck)
                position.remove({random.pick(position.emptyCells()), random.pick(position.rules().digits())});
            for (const auto* sums : {&position.rules().relations(), &position.rules().consequences()})
                for (const Relation& sum : *sums) {
                    if (sum.area.size() > 5)
                        continue;
                    std::array<DigitSet, maxCells> usable{};
                    fillEveryWay(position, sum, usable);
                    const Ways ways(position, RulePremise{sum.id});
                    for (const Cell cell : ways.possible() ? sum.area : CellSet())
                        QVERIFY(ways.usable(cell) == usable[cell.index()]);
                    QCOMPARE(ways.possible(), !usable[sum.area.first().index()].empty());
                    kindsMet.insert({position.rules().allSeeEachOther(sum.area), ways.possible()});
                }
        }
        QCOMPARE(kindsMet.size(), 4U);
    }
};

PASAPAS_TEST(SharingTest)

} // namespace pasapas::test

#include "sharing_test.moc"
