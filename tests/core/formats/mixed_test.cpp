#include "core/setter/generator.h"
#include "tests/core/formats/outcome.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace pasapas::test {

/// Generated puzzles in mixtures of layouts, companions and wrappers. Single quotes stand for double ones in JSON.
class MixedTest : public QObject {
    Q_OBJECT

    struct Record {
        QString text;
        QString expected;
    };

    class Dresser {
    public:
        explicit Dresser(int seed) : random_(seed) {}

        int below(int count) { return random_.below(count); }
        QString pick(const QStringList& choices) { return choices[below(static_cast<int>(choices.size()))]; }

        void next(int size)
        {
            const Puzzle puzzle = minimalPuzzle(random_, Rules::of(Plan(size)));
            size_ = size;
            givens_ = played_ = lineOf(puzzle.givens);
            solution_ = lineOf(solutionOf(puzzle));
            const Cell at = random_.pick(puzzle.start().emptyCells());
            played_[at.index()] = solution_[at.index()];
            entry_ =
                QString(" %1=%2").arg(QString::fromStdString(puzzle.rules->nameOf(at)), solution_.mid(at.index(), 1));
        }

        Record text()
        {
            const int layout = below(12);
            const QString puzzle = laidOut(givens_, layout);
            const QString solution = laidOut(solution_, layout);
            const QString title = pick({"", "", "Puzzle 12\n", "Sudoku of 25.12.2026\n\n", "# level 3\n"});
            switch (below(8)) {
            case 0: return {title + puzzle + "\nSolution\n" + solution, givens_};
            case 1: return {"7;\"" + json(givens_, 1) + "\";\"" + json(solution_, 1) + "\";3.4\n", givens_};
            case 2:
                return {"var solution = " + json(solution_, 0) + ";\nvar puzzle = " + json(givens_, 0) + ";\n",
                        givens_};
            case 3: return {"Puzzle: " + givens_ + "\nCurrent: " + played_ + '\n', givens_ + entry_};
            default: return {title + puzzle, givens_};
            }
        }

        Record object()
        {
            const int form = below(4);
            const auto grid = [&](const QString& cells) { return json(cells, form); };
            QString mask = givens_;
            mask.replace(QRegularExpression("\\d"), "1");
            const QString flags = json(mask, below(2), "0").replace('1', "true").replace('0', "false");
            QStringList members{"'id': 31", "'date': '2026-12-25'"};
            QString expected = givens_;
            switch (below(8)) {
            case 0: members << "'puzzle': " + grid(givens_) << "'solution': " + grid(solution_); break;
            case 1: members << "'a': " + grid(solution_) << "'q': " + grid(givens_); break;
            case 2:
                members << "'solution': " + grid(solution_)
                        << pick({"'mask': ", "'given': "}) + json(mask, below(2), "0");
                break;
            case 3:
                members << "'board': " + grid(played_) << pick({"'fixed': ", "'isGiven': "}) + flags;
                expected += entry_;
                break;
            case 4:
                members << "'initial': " + grid(givens_) << pick({"'current': ", "'board': "}) + grid(played_);
                expected += entry_;
                break;
            case 5:
                members << "'cells': " + cellObjects();
                expected += entry_;
                break;
            case 6:
                members << "'grid': " + grid(givens_)
                        << pick({"'tags': ['diagonal']", "'kind': 'Sudoku X'", "'about': 'sudoku, diagonal'"});
                expected += " rules=diagonal";
                break;
            default: members << "'data': {'board': " + grid(givens_) + '}';
            }
            for (int turn = 0; turn < 4; ++turn)
                members.swapItemsAt(turn % members.size(), below(static_cast<int>(members.size())));
            return {'{' + members.join(", ") + '}', expected};
        }

        QString collection(const QStringList& objects)
        {
            QStringList keyed;
            for (int key = 8; const QString& object : objects)
                keyed << QString("'%1': %2").arg(key++).arg(object);
            const QString joint = pick({", ", ",\n"});
            const QString value = pick({'[' + objects.join(joint) + ']', '{' + keyed.join(joint) + '}',
                                        "{'count': 3, 'items': [" + objects.join(joint) + "]}"});
            const QString strict = QString(value).replace('\'', '"');
            return pick({strict, value, objects.join('\n').replace('\'', '"'), "```json\n" + strict + "\n```",
                         "<!DOCTYPE html>\n<style>td {color: red}</style><script>var a = {b: 1}; site.day = " + strict +
                             "; go(a);</script>\n<p>Today</p>",
                         "// Today\nconst data = " +
                             QString(value).replace(QRegularExpression("'([a-zA-Z]+)':"), "\\1:") + ";\n",
                         "<div data-game=\"" + QString(value).remove('\n').replace('\'', "&quot;") + "\"></div>"});
        }

    private:
        QStringList rowsOf(const QString& cells, const QString& before, const QString& between, const QString& after,
                           const QString& blank) const
        {
            QStringList rows;
            for (int row = 0; row < size_; ++row)
                rows << before +
                            cells.mid(row * size_, size_)
                                .split(QString(), Qt::SkipEmptyParts)
                                .replaceInStrings(".", blank)
                                .join(between) +
                            after;
            return rows;
        }

        QString laidOut(const QString& cells, int layout) const
        {
            const auto set = [&](const QString& before, const QString& between, const QString& after,
                                 const QString& blank) {
                return rowsOf(cells, before, between, after, blank).join('\n') + '\n';
            };
            switch (layout) {
            case 0: return cells + '\n';
            case 1: return set("", "", "", "0");
            case 2: return set("> ", " ", "", "_");
            case 3: return set(",,", ",", QString(",").repeated(70), "");
            case 4: return set("", "\t", "", "");
            case 5: return "\\begin{sudoku}\n" + set("|", "|", "|.", " ") + "\\end{sudoku}\n";
            case 6: return "\\begin{tabular}\n" + set("", " & ", " \\\\ \\hline", " ") + "\\end{tabular}\n";
            case 7: return size_ == 9 ? set("", "\n", "", "0") : set("", ";", "", "0");
            case 8: return "int grid[][] = {\n" + set("    {", ", ", "},", "0") + "};\n";
            case 9: return "<table>" + set("<tr><td>", "</td><td>", "</td></tr>", "&nbsp;") + "</table>\n";
            case 10: return set("| ", " | ", " |", " ");
            default: return rowsOf(cells, "", ",", "", "0").join(',') + '\n';
            }
        }

        QString json(const QString& cells, int form, const QString& blank = "0") const
        {
            switch (form) {
            case 0: return '[' + rowsOf(cells, "[", ", ", "]", blank).join(", ") + ']';
            case 1: return '[' + rowsOf(cells, "", ", ", "", blank).join(", ") + ']';
            case 2: return '[' + rowsOf(cells, "'", "", "'", ".").join(", ") + ']';
            default: return '\'' + cells + '\'';
            }
        }

        QString cellObjects() const
        {
            QStringList cells;
            for (int index = 0; index < played_.size(); ++index)
                cells << QString("{'value': %1, 'given': %2, 'answer': %3}")
                             .arg(played_.mid(index, 1).replace('.', "null"), givens_[index] == '.' ? "false" : "true",
                                  solution_.mid(index, 1));
            return '[' + cells.join(", ") + ']';
        }

        Random random_;
        int size_ = 9;
        QString givens_;
        QString played_;
        QString solution_;
        QString entry_;
    };

    static int seed()
    {
        return qEnvironmentVariableIsSet("PASAPAS_SEED") ? qEnvironmentVariableIntValue("PASAPAS_SEED") : 23;
    }

    /// How many of the records were read, or -1 if one is missing, spare or another puzzle.
    static int countRead(const QString& text, const QStringList& expected)
    {
        const QStringList records = outcomeOf(text.toUtf8()).split('\n');
        int read = 0;
        for (int index = 0; index < records.size(); ++index) {
            const bool refused =
                records[index].endsWith('.') && records[index].contains(QRegularExpression("[a-z]{2} [a-z]{2}"));
            if (records.size() != expected.size() || (!refused && records[index] != expected[index]))
                return -1;
            read += refused ? 0 : 1;
        }
        return read;
    }

    template <typename Make, typename Join>
    static void check(Make make, Join join, int percentRead)
    {
        Dresser dresser(seed());
        int all = 0;
        int read = 0;
        for (int round = 0; round < cases(500); ++round) {
            QStringList texts;
            QStringList expected;
            const int size = dresser.below(4) == 0 ? 6 : 9;
            for (int left = 1 + dresser.below(3); left > 0; --left) {
                dresser.next(size);
                const Record record = make(dresser);
                texts << record.text;
                expected << record.expected;
            }
            const QString text = join(dresser, texts).replace('\n', dresser.pick({"\n", "\r\n"}));
            const int count = countRead(text, expected);
            if (count < 0)
                qWarning().noquote() << text << "\ngave\n"
                                     << outcomeOf(text.toUtf8()) << "\nfor\n"
                                     << expected.join('\n');
            QVERIFY(count >= 0);
            all += static_cast<int>(expected.size());
            read += count;
        }
        QVERIFY2(read * 100 >= all * percentRead, qPrintable(QString("%1 of %2").arg(read).arg(all)));
    }

private slots:
    void textIsItsPuzzlesInOrderOrRefused()
    {
        check([](Dresser& dresser) { return dresser.text(); },
              [](Dresser&, const QStringList& texts) { return texts.join('\n'); }, 97);
    }

    void jsonIsItsPuzzlesInOrderOrRefused()
    {
        // A mask with no name is refused where both of its meanings give a proper puzzle.
        check([](Dresser& dresser) { return dresser.object(); },
              [](Dresser& dresser, const QStringList& objects) { return dresser.collection(objects); }, 90);
    }
};

PASAPAS_TEST(MixedTest)

} // namespace pasapas::test

#include "mixed_test.moc"
