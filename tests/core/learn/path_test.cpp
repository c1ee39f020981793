#include "core/learn/path.h"
#include "core/learn/progress_store.h"
#include "tests/support/suite.h"

namespace pasapas::test {

class PathTest : public QObject {
    Q_OBJECT

    using enum Technique;
    using Kind = Task::Kind;

    static QDate day(int number) { return QDate(2027, 1, 1).addDays(number); }

    static void master(Progress& progress, Technique technique, QDate today)
    {
        for (int round = 0; round < Progress::Skill::toMaster; ++round)
            progress.notePractice(technique, true, today);
    }

private slots:
    void doingTheNextThingLeadsThroughEveryClassicTechnique()
    {
        Progress progress;
        QCOMPARE(Path::title(Path(progress, day(0)).next()), "Lesson: The rules and the names");
        std::vector<Technique> practised;
        for (Task task = Path(progress, day(0)).next(); task.kind != Kind::Mixed;
             task = Path(progress, day(0)).next()) {
            QVERIFY(practised.size() < 100 && !Path(progress, day(0)).reason(task).isEmpty());
            if (task.kind == Kind::Lesson) {
                QVERIFY(!progress.lessons.contains(task.lesson->key));
                progress.noteLesson(task.lesson->key);
                continue;
            }
            QVERIFY(progress.lessons.contains(Lessons::of(task.technique).key));
            master(progress, practised.emplace_back(task.technique), day(0));
        }
        QVERIFY(std::ranges::is_sorted(practised, {}, rankOf) && progress.lessons.contains("notes"));
        QCOMPARE(std::ssize(practised) + 1, std::ranges::count_if(allTechniques(), std::not_fn(usesConstraints)));
    }

    void aTechniqueComesBackAfterGrowingIntervals()
    {
        Progress progress;
        master(progress, CrossHatch, day(0));
        std::vector<int> days;
        for (int today = 0; today < 60; ++today)
            if (Path(progress, day(today)).next().kind == Kind::Revision) {
                days.push_back(today);
                progress.notePractice(CrossHatch, true, day(today));
                progress.notePractice(CrossHatch, true, day(today));
            }
        QCOMPARE(days, (std::vector{1, 4, 11, 26, 57}));
        progress.notePractice(CrossHatch, false, day(60));
        QCOMPARE(Path(progress, day(60)).next(), (Task{Kind::Practice, CrossHatch}));
        master(progress, CrossHatch, day(60));
        master(progress, BasicFiller, day(60));
        QCOMPARE(Path(progress, day(61)).next().kind, Kind::Mixed);
        QCOMPARE(Path(progress, day(61)).mixture(), (std::vector{CrossHatch, BasicFiller}));
    }

    void troubleComesFirstUnlessItIsFarAhead()
    {
        Progress progress;
        progress.notePlaced(XWing);
        progress.noteHint(AlsChain);
        QCOMPARE(Path(progress, day(0)).next().technique, Swordfish);
        QCOMPARE(Path(progress, day(0)).justBeyond(), Swordfish);
        progress.noteReview("game", {}, {Pointing}, day(0));
        QCOMPARE(Path(progress, day(0)).next(), (Task{Kind::Practice, Pointing}));
        progress.notePlaced(XWing, day(0));
        QCOMPARE(Path(progress, day(0)).next().technique, Swordfish);
        QCOMPARE(Path(progress, day(1)).next(), (Task{Kind::Revision, Pointing}));
    }

    void reviewsAndJudgedChainsFeedWhatIsKnown()
    {
        Progress progress;
        for (const char* puzzle : {"one", "one"})
            progress.noteReview(puzzle, {XyWing}, {}, day(0));
        QVERIFY(!progress.known().contains(XyWing));
        progress.noteReview("two", {XyWing}, {}, day(0));
        progress.noteProved(XChain, day(0));
        QVERIFY(progress.known().contains(XyWing) && progress.known().contains(XChain));
        progress.noteReview("three", {XyWing}, {Swordfish}, day(0));
        progress.notePlaced(Claiming);
        Progress back;
        QVERIFY(!StoredFile::parse(ProgressStore::format, ProgressStore::textOf(progress),
                                   ProgressStore::readerInto(back)));
        QVERIFY(back == progress && back.skillAt(XyWing).due == day(1));
    }

    void placementFindsAnyLevelInFourExercises()
    {
        for (const Technique level : {FullHouse, CrossHatch, Claiming, XWing, Colouring, AlsXz}) {
            Placement test;
            for (int asked = 0; !test.finished(); ++asked) {
                QVERIFY(asked < Placement::mostExercises);
                test.answer(rankOf(test.question()) <= rankOf(level));
            }
            QCOMPARE(test.result().value_or(FullHouse), level);
        }
    }
};

PASAPAS_TEST(PathTest)

} // namespace pasapas::test

#include "path_test.moc"
