#include "core/formats/puzzle_reader.h"
#include "core/game/game_store.h"
#include "core/game/saved_game.h"
#include "core/game/session.h"
#include "core/game/sheets.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <thread>
#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace pasapas::test {

class StoreTest : public QObject {
    Q_OBJECT

    static Game played()
    {
        Game game(puzzleOf(lines::backtracks), Grade::Extreme);
        const auto open = game.playable().toList();
        game.fillNotes();
        game.toggleNote({open[3]}, game.marks(open[3]).notes.first());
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

    static Game longGame()
    {
        Game game;
        for (int move = 0; move < 1000; ++move)
            game.write({Cell(move % 80)}, Digit(move % 9 + 1));
        return game;
    }

    /// From the bytes alone, as a copy of the file or the first release would read it.
    static bool holds(const QString& path, const Game& game)
    {
        const auto read = SavedGame::read(readFile(path));
        return std::holds_alternative<Game>(read) && same(std::get<Game>(read), game);
    }

    static void setTime(const QString& path, int secondsFromNow)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(secondsFromNow), QFile::FileModificationTime));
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

    void whatIsNotUnderstoodIsWrittenBack()
    {
        QJsonObject saved = QJsonDocument::fromJson(SavedGame::write(played())).object();
        saved["hinted"] = QJsonArray{"exocet", "cross-hatch"};
        saved["grade"] = "fiendish";
        saved["mood"] = QJsonObject{{"calm", true}};
        const Game game = std::get<Game>(SavedGame::read(QJsonDocument(saved).toJson()));
        QCOMPARE(game.record().hinted, std::set{Technique::CrossHatch});
        QCOMPARE(QJsonDocument::fromJson(SavedGame::write(game)).object(), saved);
    }

    void theGamePlayedLastIsResumedWhateverTheFileTimes()
    {
        const QTemporaryDir folder;
        const QByteArray released = readFile(PASAPAS_SOURCE_DIR "/tests/samples/version-1.pasapas");
        for (const auto& [name, time] : {std::pair("a.pasapas", 900), std::pair("b.pasapas", 800)}) {
            writeFile(folder.filePath(name), released);
            setTime(folder.filePath(name), time);
        }
        QStringList expected{folder.filePath("a.pasapas"), folder.filePath("b.pasapas")};
        QCOMPARE(GameStore::list(folder.path()).front().path, expected.front());
        const QDateTime now = QDateTime::currentDateTimeUtc();
        for (const int days : {-3, -2, -1}) {
            Game game(puzzleOf(lines::easy));
            game.record().title = R"("last-played":"2999-01-01T00:00:00Z")";
            GameStore store(folder.path());
            QVERIFY(!store.save(game, now.addDays(days)));
            setTime(store.path(), -days * 100);
            expected.prepend(store.path());
        }
        QStringList listed;
        for (const GameStore::Listed& game : GameStore::list(folder.path()))
            listed << game.path;
        QCOMPARE(listed, expected);
        GameStore store(folder.path());
        QCOMPARE(store.resumeLatest().played, now.addDays(-1));
        QCOMPARE(store.path(), expected.front());
    }

    void aLongGameIsAWholeFileAfterEveryChange()
    {
        const QTemporaryDir folder;
        QVERIFY(!GameStore(folder.path()).save(longGame()));
        GameStore store(folder.path());
        Game game = store.resumeLatest().game.value();
        Random random(3);
        for (int round = 0; round < 60; ++round) {
            for (int undone = random.below(4); undone > 0; --undone)
                game.undo();
            for (int made = random.below(3); made > 0; --made)
                game.write({Cell(random.below(81))}, Digit(random.below(9) + 1));
            QVERIFY(!store.save(game));
            QVERIFY(holds(store.path(), game));
        }
        writeFile(store.path(), SavedGame::write(played()));
        QVERIFY(!store.save(game) && holds(store.path(), game));
    }

    void aFullDiskLeavesALongGameWhole()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        const QTemporaryDir folder;
        GameStore store(folder.path());
        const Game before = longGame();
        QVERIFY(!store.save(before));
        const int size = static_cast<int>(QFileInfo(store.path()).size());
        Game game = before;
        game.undo();
        game.restart();
        for (const int room : {0, size - 100, size, size + 10}) {
            const auto problem = [&] {
                const FullDisk full(room);
                return store.save(game);
            }();
            QVERIFY(problem && problem().contains("The disk is full."));
            QVERIFY(holds(store.path(), before));
        }
        QVERIFY(!store.save(game) && holds(store.path(), game));
    }

    void aTornEndIsCompletedFromTheJournal()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pasapas");
        const QByteArray whole = SavedGame::write(longGame());
        const qsizetype from = whole.size() - 400;
        for (const int written : {0, 1, 200, 398}) {
            writeFile(path, whole.left(from + written) + "\n\n");
            writeFile(SavedGame::journalOf(path), QByteArray::number(from) + '\n' + whole.sliced(from));
            QVERIFY(!GameStore::list(folder.path()).at(0).problem);
            const auto stream = openPuzzleFile(path);
            QVERIFY(std::get<Sheet>(PuzzleReader(*stream, readSavedGame).next().value()).grid() == longGame().grid());
            GameStore store(folder.path());
            const Game game = store.resumeLatest().game.value();
            QVERIFY(same(game, longGame()));
            QVERIFY(!store.save(game) && holds(path, game) && !QFile::exists(SavedGame::journalOf(path)));
        }
    }

    void aJournalIsUsedIfItIsLaterThanAWholeFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.pasapas");
        const QDateTime now = QDateTime::currentDateTimeUtc();
        Game later = longGame();
        later.restart();
        writeFile(SavedGame::journalOf(path), "100\n" + SavedGame::Encoder().textOf(later, now).sliced(100));
        for (const int seconds : {-1, 1}) {
            writeFile(path, SavedGame::Encoder().textOf(longGame(), now.addSecs(seconds)));
            QVERIFY(same(std::get<Game>(SavedGame::readFile(path)), seconds < 0 ? later : longGame()));
        }
    }

    void whatCannotBeReadBackIsNotWritten()
    {
        const QTemporaryDir folder;
        const StoredFile file(SavedGame::format, folder.filePath("a.pasapas"));
        const QByteArray good = SavedGame::write(played());
        std::optional<Game> back;
        QVERIFY(!file.write(good, SavedGame::readerInto(back)));
        QVERIFY(file.write(good + QByteArray(StoredFile::sizeLimit, ' '))().contains("64 MiB"));
        QVERIFY(file.write(QByteArray(good).replace("\"write\"", "\"paint\""), SavedGame::readerInto(back))().contains(
            "move 3"));
        QCOMPARE(readFile(file.path()), good);
    }

    void aMoveInALongGameIsSavedOffTheWindowsThread()
    {
        const QTemporaryDir folder;
        Game game;
        for (int move = 0; move < 8000; ++move)
            game.write({Cell(move % 80)}, Digit(move % 9 + 1));
        std::optional<Session> session(folder.path());
        session->start(game);
        const QString path = session->store().path();
        const auto play = [&](int moves) {
            for (int move = 0; move < moves; ++move)
                session->act([move](Game& one) { return one.write({Cell(80)}, Digit(move + 1)); });
        };
        play(5);
        QVERIFY(session->hasUnsavedMoves());
        QTRY_VERIFY(!session->hasUnsavedMoves());
        QCOMPARE(std::get<Game>(SavedGame::readFile(path)).cursor(), game.cursor() + 5);
        play(3);
        session.reset();
        QCOMPARE(std::get<Game>(SavedGame::readFile(path)).cursor(), game.cursor() + 8);
    }

    void aTimeStillToComeCountsAsNow()
    {
        const QTemporaryDir folder;
        const QDateTime far = QDateTime::currentDateTimeUtc().addYears(70);
        for (const int days : {0, 1}) {
            GameStore store(folder.path());
            QVERIFY(!store.save(played(), far.addDays(days)));
            setTime(store.path(), 9000);
        }
        Session session(folder.path());
        QVERIFY(!session.resumeLatest());
        session.start(Game(puzzleOf(lines::easy)));
        const auto games = GameStore::list(folder.path());
        QCOMPARE(games.at(0).path, session.store().path());
        for (const GameStore::Listed& listed : games)
            QVERIFY(listed.played < QDateTime::currentDateTime().addSecs(5));
    }

    void aDeadCopysLockIsClearedOnAFullDisk()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
        const QTemporaryDir folder;
        QVERIFY(!GameStore(folder.path()).save(played()));
        writeFile(onlyGameIn(folder) + ".lock", "2000000000\npasapas\n\n");
        const bool resumed = [&] {
            const FullDisk full(0);
            return GameStore(folder.path()).resumeLatest().game.has_value();
        }();
        QVERIFY(resumed);
    }

    void aFullDiskLosesNothing()
    {
        if (!FullDisk::possible())
            QSKIP("This system cannot play a full disk.");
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

    void aSaveOutwaitsAReader()
    {
        const QTemporaryDir folder;
        GameStore store(folder.path());
        QVERIFY(!store.save(Game()));
        QFile reader(store.path());
        QVERIFY(reader.open(QIODevice::ReadOnly));
#ifdef Q_OS_WIN
        const Wording problem = store.save(played());
        QVERIFY(problem && problem().contains("Another program has the file open."));
        QVERIFY(holds(store.path(), Game()));
#endif
        const std::jthread closer([&reader] {
            std::this_thread::sleep_for(std::chrono::milliseconds(30));
            reader.close();
        });
        QVERIFY(!store.save(played()) && holds(store.path(), played()));
    }

    void aReadOnlyFolderLosesNothing()
    {
#ifdef Q_OS_UNIX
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
        QVERIFY(holds(onlyGameIn(folder), played()));
#else
        QSKIP("It needs the permissions of POSIX.");
#endif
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
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        Random random(9);
        const std::array starts{Game(), longGame()};
        for (int round = 0; round < 200; ++round) {
            const QString games = folder.filePath(QString::number(round));
            const Game& start = starts.at(round % 2);
            std::array<int, 2> pipeEnds{};
            QCOMPARE(pipe(pipeEnds.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                // Says so before each move, so the parent knows which one was under way.
                GameStore store(games);
                Game game = start;
                for (int move = game.cursor(); !store.save(game) && write(pipeEnds[1], "m", 1) == 1; ++move)
                    game.write({Cell(move % 80)}, Digit(move % 9 + 1));
                _exit(1);
            }
            close(pipeEnds[1]);
            char mark = 0;
            QCOMPARE(read(pipeEnds[0], &mark, 1), 1);
            usleep(random.below(6000));
            kill(child, SIGKILL);
            waitpid(child, nullptr, 0);
            int begun = start.cursor() + 1;
            while (read(pipeEnds[0], &mark, 1) == 1)
                ++begun;
            close(pipeEnds[0]);

            const auto opened = GameStore(games).resumeLatest();
            QVERIFY2(opened.game, qPrintable(opened.problem ? opened.problem() : ""));
            QVERIFY(opened.game->cursor() == begun || opened.game->cursor() == begun - 1);
        }
#else
        QSKIP("It needs fork().");
#endif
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
        QVERIFY(holds(path, played()));
    }
};

PASAPAS_TEST(StoreTest)

} // namespace pasapas::test

#include "store_test.moc"
