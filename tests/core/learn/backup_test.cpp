#include "core/formats/puzzle_reader.h"
#include "core/game/game_store.h"
#include "core/game/sheets.h"
#include "core/learn/backup.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace pasapas::test {

class BackupTest : public QObject {
    Q_OBJECT

    static Game played(const char* line, int moves, Digit digit = Digit(1))
    {
        Game game(puzzleOf(line));
        for (const Cell open : std::vector(game.playable().toList()))
            if (game.cursor() < moves)
                game.toggleNote({open}, digit);
        return game;
    }

    static void put(const QString& folder, const char* name, const Game& game)
    {
        QVERIFY(!StoredFile(SavedGame::format, folder + '/' + name + ".pasapas").write(SavedGame::write(game)));
    }

    static std::multiset<int> lengthsIn(const QString& folder)
    {
        std::multiset<int> lengths;
        for (const GameStore::Listed& listed : GameStore::list(folder))
            lengths.insert(std::get<Game>(SavedGame::readFile(listed.path)).cursor());
        return lengths;
    }

private slots:
    void aRestoreLosesNothingAndAddsNothingTwice()
    {
        const QTemporaryDir home;
        const QString there = home.filePath("there");
        const QString here = home.filePath("here");
        put(there, "only-there", played(lines::easy, 1));
        put(here, "only-here", played(lines::easy, 2));
        put(there, "further-there", played(lines::medium, 4));
        put(here, "further-there", played(lines::medium, 3));
        put(there, "further-here", played(lines::medium, 5));
        put(here, "further-here", played(lines::medium, 6));
        put(there, "parted", played(lines::medium, 7));
        put(here, "parted", played(lines::medium, 8, Digit(2)));
        QVERIFY(!StoredFile(SavedGame::format, there + "/damaged.pasapas").write("{"));
        const Backup::Outcome written = Backup::write(home.filePath("backup"), there, {});
        QVERIFY(!written.problem && written.games == 4 && written.skipped == 1);
        for (const int added : {3, 0}) {
            QCOMPARE(Backup::restore(home.filePath("backup"), here).games, added);
            QCOMPARE(lengthsIn(here), (std::multiset{1, 2, 4, 6, 7, 8}));
        }
    }

    void aGameThatIsOpenIsNotWrittenOver()
    {
        const QTemporaryDir home;
        put(home.filePath("there"), "game", played(lines::easy, 4));
        put(home.filePath("here"), "game", played(lines::easy, 3));
        GameStore inHand(home.filePath("here"));
        QVERIFY(inHand.resumeLatest().game &&
                !Backup::write(home.filePath("backup"), home.filePath("there"), {}).problem);
        QCOMPARE(Backup::restore(home.filePath("backup"), home.filePath("here")).games, 1);
        QCOMPARE(lengthsIn(home.filePath("here")), (std::multiset{3, 4}));
    }

    void progressAddsUpOnce()
    {
        Progress theirs;
        theirs.games = {
            {.date = QDate(2027, 1, 1)}, {.date = QDate(2027, 1, 1)}, {.date = QDate(2027, 1, 3), .game = "named"}};
        theirs.noteLesson("fish");
        theirs.noteProved(Technique::XChain);
        theirs.notePractice(Technique::XWing, true);
        theirs.knows = {{Technique::Aic, true}, {Technique::WWing, true}};
        Progress ours;
        ours.games = {{.date = QDate(2027, 1, 2), .game = "ours"}};
        ours.noteLesson("rules");
        ours.noteHint(Technique::XWing);
        ours.knows = {{Technique::Aic, false}};
        const QTemporaryDir home;
        QVERIFY(!Backup::write(home.filePath("backup"), home.path(), theirs).problem);
        const Progress found = Backup::restore(home.filePath("backup"), home.path()).progress.value();
        ours.merge(found);
        QVERIFY(ours.games.size() == 4 && std::ranges::is_sorted(ours.games, {}, &Progress::Finish::date));
        QVERIFY(ours.lessons.size() == 2 && ours.skillAt(Technique::XWing).hinted == 1 &&
                ours.skillAt(Technique::XWing).tried == 1);
        QVERIFY(ours.known().contains(Technique::XChain) && ours.known().contains(Technique::WWing) &&
                !ours.known().contains(Technique::Aic));
        const Progress once = ours;
        ours.merge(found);
        QVERIFY(ours == once);
    }

    void aBadFileChangesNothingAndANameStaysInTheFolder()
    {
        const QTemporaryDir home;
        const QString games = home.filePath("deep/games");
        put(home.filePath("there"), "game", played(lines::easy, 1));
        QVERIFY(!Backup::write(home.filePath("backup"), home.filePath("there"), {}).problem);
        const QByteArray text = readFile(home.filePath("backup"));
        const auto restored = [&](const QByteArray& bytes) {
            return StoredFile(Backup::format, home.filePath("other")).write(bytes)
                       ? Backup::Outcome()
                       : Backup::restore(home.filePath("other"), games);
        };
        QVERIFY(restored(text.chopped(20)).problem().contains("cut short"));
        QVERIFY(restored(SavedGame::write(Game())).problem().contains("other kind of file"));
        QVERIFY(restored(QByteArray(text).replace(R"("version":1})", R"("version":9})"))
                    .problem()
                    .contains("newer version"));
        QVERIFY(!QDir(games).exists());
        QVERIFY(
            std::get<ReadError>(PuzzleReader::readAll(text, readSavedGame).at(0)).message().contains("It is a backup"));
        QCOMPARE(restored(QByteArray(text).replace(R"("game":)", R"("../../game":)")).games, 1);
        QCOMPARE(lengthsIn(games), std::multiset{1});
    }
};

PASAPAS_TEST(BackupTest)

} // namespace pasapas::test

#include "backup_test.moc"
