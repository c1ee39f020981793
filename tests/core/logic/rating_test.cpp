#include "core/logic/catalogue.h"
#include "core/logic/grading.h"
#include "core/logic/rating.h"
#include "core/logic/techniques/chains.h"
#include "core/logic/techniques/locked_sets.h"
#include "core/logic/techniques/nets.h"
#include "core/logic/techniques/rectangles.h"
#include "core/logic/verifier.h"
#include "core/setter/generator.h"
#include "tests/support/examples.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class RatingTest : public QObject {
    Q_OBJECT

private slots:
    void pricesTheHardestStep()
    {
        using enum Technique;
        for (const auto& [technique, tenths] : {std::pair(FullHouse, 10),
                                                {CrossHatch, 12},
                                                {XWing, 32},
                                                {Swordfish, 38},
                                                {XyWing, 42},
                                                {BugPlusOne, 56}}) {
            const Rating rating = rate(examplePuzzle(technique));
            QCOMPARE(rating.tenths, tenths);
            QCOMPARE(rating.hardest, technique);
        }
        QVERIFY(rate(examplePuzzle(ForcingNet)).tenths >= 85);
    }

    void itsOwnFindersAreProvedToo()
    {
        using enum Technique;
        for (const auto& [technique, finder] : {std::pair<Technique, Finder>(UniqueRectangle, findUniqueLoops),
                                                {AlsXz, findSmallAlsXzs},
                                                {Aic, findUngroupedAics},
                                                {ForcingNet, findOneDigitNets},
                                                {ForcingNet, findPlainNets}}) {
            Random random(15);
            int proved = 0;
            for (int round = 0; round < 400 && proved < 5; ++round) {
                Position position = properStart(minimalPuzzleFor(technique, random));
                deduceAll(position, deductionsUpTo(Grade::Hard));
                StepSink found(position, technique, StepSink::Wants::All, {});
                finder(position, found);
                for (const Step& step : found.take()) {
                    QVERIFY(proves(position, step));
                    ++proved;
                }
            }
            QVERIFY2(proved > 0, keyOf(technique).data());
        }
    }

    void theGradeIsThatOfTheHardestTechniqueNeeded()
    {
        for (const Technique technique : deductionsUpTo(Grade::Extreme))
            QCOMPARE(gradeOf(examplePuzzle(technique)), gradeOf(technique));
    }

    void aPuzzleMadeForATechniqueNeedsItAndNothingHarder()
    {
        Random random(8);
        for (const Technique technique :
             {Technique::FullHouse, Technique::DeepFiller, Technique::NakedPair, Technique::XyWing, Technique::Aic}) {
            const Puzzle puzzle = generate({.symmetry = Symmetry::Rotate, .technique = technique}, random).value();
            auto techniques = deductionsUpTo(technique);
            Position with = properStart(puzzle);
            Position without = with;
            deduceAll(with, techniques);
            techniques.pop_back();
            deduceAll(without, techniques);
            QVERIFY(with.full() && !without.full());
        }
        QVERIFY(!generate({.technique = Technique::HiddenQuad}, random, {}, Deadline::min()));
    }
};

PASAPAS_TEST(RatingTest)

} // namespace pasapas::test

#include "rating_test.moc"
