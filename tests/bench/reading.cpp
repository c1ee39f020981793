#include "core/formats/writers/writer.h"
#include "core/setter/generator.h"
#include "tests/bench/bench.h"
#include "tests/support/puzzles.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace pasapas::bench {

namespace {

/// In MiB of data, for every run.
constexpr rlim_t memoryCap = 1024;

/// Has pasapas-cli read a file, in a process of its own.
QString costOfReading(const QString& path)
{
    const QByteArray program = (QCoreApplication::applicationDirPath() + "/pasapas-cli").toLocal8Bit();
    const QByteArray file = path.toLocal8Bit();
    const pid_t child = fork();
    if (child == 0) {
        const rlimit cap{memoryCap << 20, memoryCap << 20};
        setrlimit(RLIMIT_DATA, &cap);
        for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
            dup2(open("/dev/null", O_WRONLY), stream);
        execl(program, program, "convert", "--to", "line", "--threads", "1", file.constData(), nullptr);
        _exit(1);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    const auto milliseconds = [](timeval time) { return time.tv_sec * 1000 + time.tv_usec / 1000; };
    return QString("%1 ms, %2 MiB, %3")
        .arg(milliseconds(usage.ru_utime) + milliseconds(usage.ru_stime))
        .arg(usage.ru_maxrss / 1024)
        .arg(!WIFEXITED(status)         ? "crashed"
             : WEXITSTATUS(status) == 0 ? "read"
                                        : "refused");
}

/// A file is written piece by piece, as a child's peak of memory starts from its parent's.
struct Family {
    const char* name;
    int usual;
    QByteArray opening;
    std::function<QByteArray(int)> piece;
    QByteArray closing{};

    QString costAt(int count, const QString& path) const
    {
        QFile file(path);
        bool whole = file.open(QIODevice::WriteOnly) && file.write(opening) >= 0;
        for (int index = 0; index < count; ++index)
            whole = whole && file.write(piece(index)) >= 0;
        whole = whole && file.write(closing) >= 0 && file.flush();
        return whole ? QString("%1 MB: %2")
                           .arg(static_cast<double>(file.size()) / 1e6, 0, 'f', 1)
                           .arg(costOfReading(path))
                     : "not written";
    }
};

} // namespace

/// Each family of format at a usual size and at ten times that, and then past each limit.
void benchReading(const std::vector<Puzzle>& /*puzzles*/)
{
    Random random(1);
    std::vector<Sheet> sheets(100);
    std::ranges::generate(sheets, [&random] { return Sheet{test::minimalPuzzle(random)}; });
    const auto as = [&sheets](Format format) {
        return [&sheets, format](int index) { return recordOf(sheets[index % sheets.size()], format).toUtf8(); };
    };
    const auto line = [&](int index) { return as(Format::Line)(index).trimmed(); };
    const auto rows = [&](int index, const QString& before, const QString& between, const QString& after) {
        QString text;
        for (int row = 0; row < 9; ++row)
            text += before +
                    QString(line(index).mid(row * 9, 9))
                        .split(QString(), Qt::SkipEmptyParts)
                        .replaceInStrings(".", "")
                        .join(between) +
                    after;
        return text.toUtf8();
    };
    const auto same = [](const QByteArray& text) { return [text](int /*index*/) { return text; }; };
    const auto record = [&](int index) { return "{\"puzzle\":\"" + line(index) + "\"}"; };

    const std::vector<Family> families{
        {"puzzle lines", 50'000, "", as(Format::Line)},
        {"lines with comments", 10'000, "", [&](int index) { return "4f1a " + line(index) + " 3.4 # Medium\n"; }},
        {"framed grids", 1000, "", as(Format::Grid)},
        {"pencil marks", 1000, "", as(Format::PencilMarks)},
        {"CSV grids", 1000, "", [&](int index) { return rows(index, "", ",", "\n") + ",,,,,,,,\n"; }},
        {"a sheet, 2,000 columns wide", 2000, rows(0, "", ",", QString(1991, ',') + '\n'),
         same(QByteArray(1999, ',') + '\n')},
        {"HTML tables", 1000, "",
         [&](int index) { return "<table>" + rows(index, "<tr><td>", "</td><td>", "</td></tr>") + "</table>\n"; }},
        {"JSON, one object", 10'000, "{",
         [&](int index) { return '"' + QByteArray::number(index) + "\":\"" + line(index) + "\","; }, "\"end\":1}"},
        {"JSON, a value a line", 10'000, "", [&](int index) { return record(index) + '\n'; }},
        {"JSON in one line of a page", 5000, "<script>", [&](int index) { return "add(" + record(index) + ");"; },
         "</script>"},
        {"XML", 10'000, openingOf(Format::OpenSudoku).toUtf8(), as(Format::OpenSudoku),
         closingOf(Format::OpenSudoku).toUtf8()},
        {"links", 1000, "", as(Format::SudokuPad)},
        {"a saved game", 20'000,
         "{\"format\":\"pasapas-game\",\"version\":2,\"cursor\":0,\"puzzle\":\"" + QByteArray(81, '.') +
             "\",\"moves\":[",
         [](int index) {
             return (index > 0 ? "," : "") + QByteArray("{\"kind\":\"write\",\"cells\":{\"A1\":{\"digit\":") +
                    QByteArray::number(index % 9 + 1) + "}}}";
         },
         "]}"},
    };
    const QTemporaryDir folder;
    for (const Family& family : families)
        report(family.name, family.costAt(family.usual, folder.filePath("a")) + "  |  " +
                                family.costAt(family.usual * 10, folder.filePath("a")));

    const std::vector<Family> excesses{
        {"past the limit: a line", 200, "", same(QByteArray(1'000'000, '1'))},
        {"past the limit: JSON", 200, "{\"a\":[\n", same(QByteArray("1,").repeated(500'000) + '\n')},
        {"past the limit: nesting", 200, "", same(QByteArray(1'000'000, '[') + '\n')},
        {"past the limit: XML", 200, "<opensudoku><name>", same(QByteArray(1'000'000, 'a') + '\n')},
    };
    for (const Family& family : excesses)
        report(family.name, family.costAt(family.usual, folder.filePath("a")));
}

} // namespace pasapas::bench
