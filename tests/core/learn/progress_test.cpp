#include "core/learn/progress_store.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

namespace pasapas::test {

class ProgressTest : public QObject {
    Q_OBJECT

    static void hint(Progress& progress) { progress.noteHint(Technique::XWing); }
    static int hintsIn(const QString& path)
    {
        ProgressStore store(path);
        return !store.refresh() ? store.progress().skillAt(Technique::XWing).hinted : -1;
    }

private slots:
    void versionOneOpensWhole()
    {
        const QTemporaryDir home;
        const QByteArray sample = readFile(PASAPAS_SOURCE_DIR "/tests/samples/progress-1.json");
        writeFile(home.filePath("p"), sample);
        ProgressStore store(home.filePath("p"));
        QVERIFY(!store.update([](Progress&) {}));
        const QDate day(2027, 1, 1);
        QCOMPARE(store.progress(), (Progress{{{day, Grade::Hard, std::chrono::seconds(754), 2, 1, true, day}},
                                             {{Technique::Pointing, {1, 3, 2, 1}}},
                                             {"rules"}}));
        QCOMPARE(readFile(home.filePath("p")), sample);
    }

    void theReleasesProgressOpensWhole()
    {
        const QTemporaryDir home;
        const QByteArray sample = readFile(PASAPAS_SOURCE_DIR "/tests/samples/released/progress.json");
        writeFile(home.filePath("p"), sample);
        ProgressStore store(home.filePath("p"));
        QVERIFY(!store.update([](Progress&) {}));
        QVERIFY(store.progress().games.size() == 3 && store.progress().skills.size() == 3);
        QCOMPARE(readFile(home.filePath("p")), sample);
    }

    void whatIsNotUnderstoodIsWrittenBack()
    {
        const QTemporaryDir home;
        QByteArray text =
            R"({"format":"pasapas-progress","version":1,"badges":[1,2],"lessons":["rules","exocets",{"a":1}],
            "games":[{"grade":"fiendish","seconds":5},
                     {"grade":"easy","date":"2027-01-01","seconds":9,"hints":0,"mistakes":0,"classic":true,"mood":3}],
            "techniques":{"exocet":{"hinted":"often"},
                          "x-wing":{"hinted":41,"tried":0,"unaided":0,"streak":0,"due":"soon"}}})";
        writeFile(home.filePath("p"), text);
        ProgressStore store(home.filePath("p"));
        QVERIFY(!store.update(hint));
        QCOMPARE(store.progress().games.size(), 1U);
        QCOMPARE(QJsonDocument::fromJson(readFile(home.filePath("p"))),
                 QJsonDocument::fromJson(text.replace("41", "42")));
    }

    void whatIsKnownStartsFromWhatWasDone()
    {
        using enum Technique;
        Progress progress;
        QCOMPARE(progress.known(), std::set{FullHouse});
        progress.noteFinish({.date = {}, .grade = Grade::Medium, .hints = 9});
        QCOMPARE(progress.known(), (std::set{FullHouse, CrossHatch}));
        progress.lessons << "naked";
        QCOMPARE(progress.known(),
                 (std::set{FullHouse, CrossHatch, BasicFiller, DeepFiller, NakedPair, NakedTriple, NakedQuad}));
        progress.noteFinish({.date = {}, .grade = Grade::Extreme});
        QVERIFY(progress.known().contains(Claiming) && !progress.known().contains(XWing));
        QVERIFY(!progress.known().contains(HouseSum));
        for (int round = 0; round < Progress::Skill::toMaster; ++round)
            progress.notePractice(XWing, true);
        QVERIFY(progress.known().contains(XWing));
    }

    void whatThePlayerSaysOfThemselvesIsStored()
    {
        const QTemporaryDir home;
        writeFile(home.filePath("p"), R"({"format":"pasapas-progress","version":1,"lessons":["locked"],"games":[],
            "techniques":{},"knows":{"exocet":true}})");
        QVERIFY(!ProgressStore(home.filePath("p")).update([](Progress& progress) {
            progress.setKnown(Technique::Claiming, false);
            progress.setKnown(Technique::Pointing, true);
            progress.setKnown(Technique::XWing, true);
        }));
        QVERIFY(readFile(home.filePath("p")).contains(R"("knows":{"claiming":false,"exocet":true,"x-wing":true})"));
        ProgressStore store(home.filePath("p"));
        QVERIFY(!store.refresh());
        const std::set<Technique> known = store.progress().known();
        QVERIFY(known.contains(Technique::XWing) && known.contains(Technique::Pointing));
        QVERIFY(!known.contains(Technique::Claiming));
    }

    void aGameIsCountedOnce()
    {
        Progress progress;
        for (const char* game : {"a", "b", "a"})
            progress.noteFinish({.date = {}, .game = game});
        QCOMPARE(progress.games.size(), 2U);
    }

    void aBestTimeHasNoHelp()
    {
        using std::chrono::seconds;
        const QTemporaryDir home;
        QVERIFY(!ProgressStore(home.filePath("p")).update([](Progress& progress) {
            progress.noteFinish({.date = {}, .time = seconds(300)});
            progress.noteFinish({.date = {}, .time = seconds(10), .hints = 1});
            progress.noteFinish({.date = {}, .time = seconds(20), .aids = {"frames"}});
            progress.noteFinish({.date = {}, .time = seconds(30), .classic = false});
            progress.noteFinish({.date = {}, .time = seconds(200), .mistakes = 2});
        }));
        ProgressStore store(home.filePath("p"));
        QVERIFY(!store.refresh());
        QCOMPARE(store.progress().timesAt(Grade::Easy).size(), 4U);
        QVERIFY(store.progress().unaidedTimesAt(Grade::Easy) == (std::vector{seconds(200), seconds(300)}));
    }

    void aStreakWaitsForTodayAndIsMendedByAMissedDay()
    {
        const QDate today(2027, 3, 2);
        Progress progress;
        const auto solve = [&](int daysAgo) { progress.noteFinish({.date = today, .daily = today.addDays(-daysAgo)}); };
        QCOMPARE(progress.streakOn(today), 0);
        for (const int daysAgo : {1, 3, 4, 4})
            solve(daysAgo);
        QCOMPARE(progress.streakOn(today), 1);
        QCOMPARE(progress.longestStreak(), 2);
        solve(2);
        solve(0);
        QCOMPARE(progress.streakOn(today), 5);
        QCOMPARE(progress.streakOn(today.addDays(2)), 0);
        QCOMPARE(progress.longestStreak(), 5);
    }

    void twoCopiesAddUp()
    {
        const QTemporaryDir home;
        ProgressStore one(home.filePath("new/p"));
        ProgressStore other(home.filePath("new/p"));
        QVERIFY(!one.update(hint) && !other.update(hint) && !one.update(hint));
        QCOMPARE(hintsIn(home.filePath("new/p")), 3);
    }

    void aFullDiskLosesNothing()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        const QTemporaryDir home;
        ProgressStore store(home.filePath("p"));
        QVERIFY(!store.update(hint));
        {
            const FullDisk full(100);
            QVERIFY(store.update(hint)().contains("The disk is full."));
        }
        QCOMPARE(hintsIn(home.filePath("p")), 1);
        QVERIFY(!store.update(hint));
        QCOMPARE(hintsIn(home.filePath("p")), 3);
    }

    void aDamagedFileIsKeptAsideAndANewerOneLeftAlone()
    {
        const QTemporaryDir home;
        const QString path = home.filePath("p");
        writeFile(path, "{cut short at ga");
        QVERIFY(ProgressStore(path).update(hint)().contains("damaged"));
        QVERIFY(readFile(path + ".damaged").endsWith("ga"));
        QCOMPARE(hintsIn(path), 1);

        const QByteArray newer =
            readFile(PASAPAS_SOURCE_DIR "/tests/samples/progress-1.json").replace(":1}\n", ":2}\n");
        writeFile(path, newer);
        QVERIFY(ProgressStore(path).update(hint)().contains("newer version"));
        QCOMPARE(readFile(path), newer);
    }
};

PASAPAS_TEST(ProgressTest)

} // namespace pasapas::test

#include "progress_test.moc"
