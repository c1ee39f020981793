#include "core/game/game_store.h"
#include "core/game/saved_game.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace pasapas::test {

class StoreTest : public QObject {
    Q_OBJECT

    static Game played()
    {
        Game game(puzzleOf(lines::backtracks), Grade::Extreme);
        const auto open = game.playable().toList();
        game.fillNotes();
        game.toggleNote({open[3]}, game.entry(open[3]).notes.first());
        game.write({open[0]}, Digit(4));
        game.write({open[1]}, Digit(2));
        game.undo();
        game.record().played = std::chrono::seconds(75);
        game.record().hints = 2;
        game.record().mistakes = 0;
        return game;
    }

    static bool same(const Game& a, const Game& b)
    {
        return a.puzzle() == b.puzzle() && a.moves() == b.moves() && a.cursor() == b.cursor() &&
               a.record() == b.record();
    }

    static QString onlyGameIn(const QTemporaryDir& folder)
    {
        return folder.filePath(QDir(folder.path()).entryList({"*.pasapas"}).value(0));
    }

private slots:
    void aGameComesBackWithItsHistory()
    {
        const QTemporaryDir folder;
        QVERIFY(!GameStore(folder.filePath("new/games")).save(played()));
        const auto opened = GameStore(folder.filePath("new/games")).resumeLatest();
        QVERIFY(!opened.problem && opened.game && same(*opened.game, played()));
    }

    void versionOneStillOpens()
    {
        const auto read = SavedGame::read(readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-1.pasapas"));
        QVERIFY(std::holds_alternative<Game>(read) && same(std::get<Game>(read), played()));
    }

    void everyKeyOfVersionOneIsKept()
    {
        const QByteArray sample = readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-1-every-key.pasapas");
        const Game game = std::get<Game>(SavedGame::read(sample));
        QCOMPARE(game.entry(Cell(1)).colour, 2);
        QCOMPARE(game.record().hinted, std::set{Technique::CrossHatch});
        QCOMPARE(SavedGame::write(game), sample);
    }

    void aFullDiskLosesNothing()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        QVERIFY(!store.save(Game(puzzleOf(lines::easy))));
        const QByteArray before = readFile(onlyGameIn(folder));
        for (const int room : {0, 400}) {
            const auto problem = [&] {
                const FullDisk full(room);
                return store.save(played());
            }();
            QVERIFY(problem && problem().contains("The disk is full."));
            QCOMPARE(readFile(onlyGameIn(folder)), before);
        }
        QVERIFY(!store.save(played()));
    }

    void aReadOnlyFolderLosesNothing()
    {
        const QTemporaryDir folder;
        QVERIFY(!GameStore(folder.path()).save(played()));
        const QFile::Permissions readable = QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther;
        QFile::setPermissions(onlyGameIn(folder), readable);
        QFile::setPermissions(folder.path(), readable | QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
        // Root ignores permissions.
        const bool root = geteuid() == 0;
        if (root && seteuid(65534) != 0)
            QSKIP("There is no other user to be.");
        GameStore store(folder.path());
        const auto opened = store.resumeLatest();
        const auto problem = store.save(Game());
        QVERIFY(!root || seteuid(0) == 0);
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        QVERIFY(opened.game && same(*opened.game, played()));
        QVERIFY(problem && problem().contains("The folder is read-only."));
        QCOMPARE(readFile(onlyGameIn(folder)), SavedGame::write(played()));
    }

    void aDamagedSaveIsKeptAside_data()
    {
        const QByteArray good = SavedGame::write(played());
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("empty") << QByteArray();
        QTest::newRow("cut short") << good.left(200);
        QTest::newRow("another kind of file") << QByteArray("[1, 2]");
        QTest::newRow("a digit out of range") << QByteArray(good).replace("\"digit\":4", "\"digit\":40");
        QTest::newRow("a cursor out of range") << QByteArray(good).replace("\"cursor\":3", "\"cursor\":9");
        QTest::newRow("an unknown move") << QByteArray(good).replace("\"write\"", "\"paint\"");
    }

    void aDamagedSaveIsKeptAside()
    {
        QFETCH(const QByteArray, bytes);
        const QTemporaryDir folder;
        writeFile(folder.filePath("a.pasapas"), bytes);
        writeFile(folder.filePath("a.pasapas.damaged"), "earlier");
        GameStore store(folder.path());
        const auto opened = store.resumeLatest();
        QVERIFY(!opened.game && opened.problem().contains("a.pasapas.damaged-2"));
        QVERIFY(!store.save(Game()));
        QVERIFY(QFile::exists(folder.filePath("a.pasapas.damaged-2")));
        QCOMPARE(readFile(folder.filePath("a.pasapas.damaged-2")), bytes);
        QCOMPARE(readFile(folder.filePath("a.pasapas.damaged")), "earlier");
    }

    void aNewerSaveIsLeftAlone()
    {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format":"pasapas-game","version":99})";
        writeFile(folder.filePath("a.pasapas"), newer);
        GameStore store(folder.path());
        QVERIFY(store.resumeLatest().problem().contains("newer version"));
        QVERIFY(!store.save(Game()));
        QCOMPARE(readFile(folder.filePath("a.pasapas")), newer);
    }

    void aKillAtAnyMomentLosesAtMostTheMoveInHand()
    {
        const QTemporaryDir folder;
        Random random(9);
        for (int round = 0; round < 200; ++round) {
            const QString games = folder.filePath(QString::number(round));
            std::array<int, 2> pipeEnds{};
            QCOMPARE(pipe(pipeEnds.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                // Says so before each move, so the parent knows which one was under way.
                GameStore store(games);
                Game game;
                for (int move = 0; !store.save(game) && write(pipeEnds[1], "m", 1) == 1; ++move)
                    game.write({Cell(move % 80)}, Digit(move % 9 + 1));
                _exit(1);
            }
            close(pipeEnds[1]);
            char mark = 0;
            QCOMPARE(read(pipeEnds[0], &mark, 1), 1);
            usleep(random.below(6000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            int begun = 1;
            while (read(pipeEnds[0], &mark, 1) == 1)
                ++begun;
            close(pipeEnds[0]);

            const auto opened = GameStore(games).resumeLatest();
            QVERIFY2(opened.game, qPrintable(opened.problem ? opened.problem() : ""));
            QVERIFY(opened.game->cursor() == begun || opened.game->cursor() == begun - 1);
        }
    }

    void twoCopiesKeepToTheirOwnGames()
    {
        const QTemporaryDir folder;
        GameStore first(folder.path());
        QVERIFY(!first.save(played()));
        const QString path = onlyGameIn(folder);
        GameStore second(folder.path());
        QVERIFY(!second.resumeLatest().game);
        QVERIFY(second.open(path).problem().contains("another window") && second.remove(path));
        QVERIFY(!second.save(Game()));
        QCOMPARE(readFile(path), SavedGame::write(played()));
    }
};

PASAPAS_TEST(StoreTest)

} // namespace pasapas::test

#include "store_test.moc"
