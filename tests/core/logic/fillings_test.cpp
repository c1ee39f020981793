#include "core/board/sums.h"
#include "core/logic/fillings.h"
#include "core/setter/generator.h"
#include "tests/support/suite.h"

#include <set>

namespace pasapas::test {

class FillingsTest : public QObject {
    Q_OBJECT

    /// Tries every way to fill the cells, and notes the digits of those that make the total.
    static void fillEveryWay(const Position& position, const Sum& sum, std::array<DigitSet, maxCells>& usable)
    {
        const CellSet open = sum.cells & position.emptyCells();
        if (open.empty() && totalOf(position.grid(), sum.cells) == sum.total)
            for (const Cell cell : sum.cells)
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
            for (const Sum& sum : position.rules().sums()) {
                if (sum.cells.size() > 5)
                    continue;
                std::array<DigitSet, maxCells> usable{};
                fillEveryWay(position, sum, usable);
                const Fillings ways(position, sum);
                QVERIFY(ways.usable == usable);
                QCOMPARE(ways.possible, !usable[sum.cells.first().index()].empty());
                kindsMet.insert({sum.distinct, ways.possible});
            }
        }
        QCOMPARE(kindsMet.size(), 4U);
    }
};

PASAPAS_TEST(FillingsTest)

} // namespace pasapas::test

#include "fillings_test.moc"
