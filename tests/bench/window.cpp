#include "core/game/game_store.h"
#include "core/setter/generator.h"
#include "tests/bench/bench.h"
#include "tests/support/files.h"
#include "tests/support/puzzles.h"
#include "ui/board/board_widget.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace pasapas::bench {
namespace {

/// A virtual display whose pixels can be read from a file, so that no program has to say when it is ready.
class Display {
public:
    Display()
    {
        server_.start("Xvfb", {"-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24", "-fbdir", folder_.path()});
        server_.waitForReadyRead();
        name_ = ':' + QString::fromUtf8(server_.readAll()).trimmed();
        screen_.setFileName(folder_.filePath("Xvfb_screen0"));
        if (screen_.open(QIODevice::ReadOnly))
            pixels_ = screen_.map(0, screen_.size());
    }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display()
    {
        server_.terminate();
        server_.waitForFinished();
    }

    bool works() const { return pixels_ != nullptr; }
    const QString& name() const { return name_; }

    /// Whether more than a flat background has been drawn.
    bool painted() const
    {
        QSet<uchar> shades;
        for (qint64 at = 8192; at < screen_.size(); at += 404)
            shades << pixels_[at];
        return shades.size() > 12;
    }

private:
    QTemporaryDir folder_;
    QProcess server_;
    QString name_;
    QFile screen_;
    const uchar* pixels_ = nullptr;
};

double figureIn(const QProcess& process, const QString& file, const QString& pattern)
{
    return QRegularExpression(pattern)
        .match(test::readFile(QString("/proc/%1/%2").arg(process.processId()).arg(file)))
        .captured(1)
        .toDouble();
}

struct Starter {
    QString name;
    QString program;
    int savedGames = 0;
    QTemporaryDir home{};
    std::vector<double> times{};
    double mebibytes = 0;
    double idle = 0;

    void start(const Display& display, bool lingers)
    {
        QProcess process;
        QProcessEnvironment environment;
        for (const char* key : {"HOME", "XDG_RUNTIME_DIR"})
            environment.insert(key, home.path());
        environment.insert("DISPLAY", display.name());
        environment.insert("LANG", "C.UTF-8");
        // Otherwise a toolkit starts a session bus, which is no part of what is compared.
        environment.insert("DBUS_SESSION_BUS_ADDRESS", "unix:path=" + home.filePath("none"));
        process.setProcessEnvironment(environment);
        while (display.painted())
            QTest::qSleep(5);
        times.push_back(timeOf([&] {
            process.start(program, QStringList());
            while (!display.painted() && !process.waitForFinished(1) && process.state() != QProcess::NotRunning) {
            }
        }));
        QTest::qSleep(lingers ? 3000 : 100);
        if (lingers) {
            mebibytes = figureIn(process, "status", "VmRSS:\\s*(\\d+)") / 1024;
            const double before = figureIn(process, "schedstat", "^(\\d+)");
            QTest::qSleep(10'000);
            idle = (figureIn(process, "schedstat", "^(\\d+)") - before) / 1e7;
        }
        process.kill();
        process.waitForFinished();
    }
};

} // namespace

void benchStart(const std::vector<Puzzle>& /*puzzles*/)
{
    const Display display;
    const QString ours = QCoreApplication::applicationDirPath() + "/pasapas";
    std::array<Starter, 3> starters{
        {{"Pas a Pas", ours},
         {"Pas a Pas, 1,000 games", ours, 1000},
         {"KSudoku", QStandardPaths::findExecutable("ksudoku", {"/usr/games", "/usr/bin"})}}};
    Random random(1);
    for (const Starter& starter : starters)
        for (int count = 0; count < starter.savedGames; ++count) {
            Game game(generate({}, random).value(), Grade::Easy);
            game.fillNotes();
            if (const auto problem = GameStore(starter.home.filePath(".local/share/pasapas/games")).save(game))
                report("a game was not saved", problem());
        }
    // The first round fills the caches, and is not counted.
    for (int round = 0; round <= 15 && display.works(); ++round)
        for (Starter& starter : starters)
            if (!starter.program.isEmpty())
                starter.start(display, round == 15);
    for (const Starter& starter : starters)
        if (starter.times.size() > 1) {
            report(starter.name + ", to first picture", {starter.times.begin() + 1, starter.times.end()}, 75);
            report(starter.name + ", at rest", QString("%1 MiB, %2 ms of processor a second")
                                                   .arg(qRound(starter.mebibytes))
                                                   .arg(starter.idle, 0, 'f', 2));
        }
}

void benchRepaint(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    BoardWidget board("board", true);
    board.resize(620, 620);
    board.show();
    QTest::qWait(10);
    for (const auto& [name, variant] :
         {std::pair("classic", Variant()), std::pair("killer", Variant::of(Variant::Kind::Killer, 9)),
          std::pair("16×16", Variant{16})})
        for (const bool notes : {false, true}) {
            Game game(generate({.grade = Grade::Hard, .variant = variant}, random).value());
            if (notes)
                game.fillNotes();
            board.display(Scene(game));
            std::vector<double> times(300);
            for (double& time : times)
                time = timeOf([&] { board.repaint(); });
            report(QString(notes ? "repaint %1, with every note" : "repaint %1").arg(QString::fromUtf8(name)), times,
                   99);
        }
}

} // namespace pasapas::bench
