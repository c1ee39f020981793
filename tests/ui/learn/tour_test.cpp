#include "core/learn/bank.h"
#include "core/learn/cues.h"
#include "core/logic/finder.h"
#include "tests/support/suite.h"
#include "ui/learn/tour.h"

namespace pasapas::test {

class TourTest : public QObject {
    Q_OBJECT

    static Tour::Writer writerOf(Technique technique)
    {
        const Exercise exercise = bankOf(keyOf(technique)).at(0);
        const Step step = findFirst(exercise.position, {&technique, 1}).value();
        return [step, trail = Trail(exercise.position)](Notation notation) {
            return Cues(step, trail, notation).script();
        };
    }

    static int openSetsOf(const Tour& tour)
    {
        return static_cast<int>(std::ranges::count(tour.show({}).told.picture.rows, true, &SetRow::open));
    }

    static QString wordsOf(const Tour& tour)
    {
        const Activity::Showing showing = tour.show({});
        Text all;
        for (const Text& earlier : showing.earlier)
            all += earlier;
        return (all + showing.told.whole()).plain();
    }

private slots:
    void theLastScreenKeepsEveryPremise()
    {
        for (const Technique technique : allTechniques()) {
            Tour tour(Scene(), writerOf(technique));
            while (!tour.finished())
                tour.takeOffer();
            if (technique == Technique::BasicFiller || technique == Technique::DeepFiller) {
                for (const Cue& cue : writerOf(technique)({}))
                    QVERIFY(wordsOf(tour).contains(cue.learnt.text.plain()));
                continue;
            }
            const Position position = bankOf(keyOf(technique)).at(0).position;
            const Step step = findFirst(position, {&technique, 1}).value();
            QCOMPARE(wordsOf(tour), explain(step, Trail(position), {.recalls = false}).whole().plain());
        }
    }

    void theBasicFillerIsBuiltASetAtATime()
    {
        Tour tour(Scene(), writerOf(Technique::BasicFiller));
        const Digit first = tour.cue().digits.first();
        tour.choose(first);
        QVERIFY(tour.show({}).told.picture.rows.front().digits == DigitSet{first});
        for (int open = 4; open > 0; --open) {
            QCOMPARE(openSetsOf(tour), open);
            tour.takeOffer();
        }
        QVERIFY(tour.finished() && openSetsOf(tour) == 0);
        QCOMPARE(wordsOf(tour).count(" lacks "), 3);
        QVERIFY(wordsOf(tour).startsWith("Box") && wordsOf(tour).contains("intersection"));
    }

    void theDeepFillerIsBuiltUpToItsDifference()
    {
        Tour tour(Scene(), writerOf(Technique::DeepFiller));
        QCOMPARE(openSetsOf(tour), std::ssize(tour.show({}).told.picture.rows));
        while (!tour.finished()) {
            const int open = openSetsOf(tour);
            tour.takeOffer();
            QVERIFY(openSetsOf(tour) < open);
        }
        QVERIFY(wordsOf(tour).contains("union"));
        QCOMPARE(tour.show({}).told.picture.rows.back().digits.size(), 1);
    }
};

PASAPAS_TEST(TourTest)

} // namespace pasapas::test

#include "tour_test.moc"
