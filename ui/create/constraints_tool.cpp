#include "ui/create/constraints_tool.h"

#include "ui/common/busy_bar.h"
#include "ui/create/z3.h"

#include <QComboBox>
#include <QElapsedTimer>
#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QStandardPaths>

namespace pasapas {

ConstraintsTool::ConstraintsTool()
    : encoding_(newList("encoding")),
      save_(newButton("saveScript")),
      text_(new QPlainTextEdit),
      verdict_(newLabel("z3Verdict")),
      models_(new BoardStrip("models"))
{
    encoding_->addItems({QString(), QString()});
    encoding_->setMinimumWidth(fontMetrics().height() * 12);
    text_->setObjectName(QStringLiteral("script"));
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setFont(QFont(QFontDatabase::systemFont(QFontDatabase::FixedFont).families()));
    column().addLayout(newRow({encoding_, nullptr, save_}));
    column().addWidget(text_, 1);
    column().addWidget(
        new BusyBar(job(), [] { return tr("Z3 is searching, for %1 seconds at most…").arg(z3Limit.count()); }));
    verdict_->setTextFormat(Qt::PlainText);
    column().addWidget(verdict_);
    column().addWidget(models_);
    connect(encoding_, &QComboBox::currentIndexChanged, this, [this] {
        study();
        render();
    });
    connect(save_, &QToolButton::clicked, this,
            [this] { emit saveRequested(QStringLiteral("SMT-LIB 2"), QStringLiteral("smt2"), script()); });
}

QString ConstraintsTool::script() const
{
    return Smt::script(puzzle(), static_cast<Smt::Encoding>(encoding_->currentIndex()));
}

ConstraintsTool::Race ConstraintsTool::race(const Position& start, const QString& program, const QString& script,
                                            const std::stop_token& stop)
{
    Race race;
    QElapsedTimer clock;
    const auto milliseconds = [&clock] { return static_cast<double>(clock.nsecsElapsed()) / 1e6; };
    clock.start();
    race.ours = findSolutions(start, 1, stop);
    race.ourMilliseconds = milliseconds();

    clock.start();
    race.answer = askZ3(program, script, stop);
    race.milliseconds = milliseconds();
    return race;
}

void ConstraintsTool::study()
{
    race_.reset();
    program_ = QStandardPaths::findExecutable(QStringLiteral("z3"));
    if (program_.isEmpty())
        return;
    job().start([start = puzzle().start(), program = program_,
                 text = script()](const std::stop_token& stop) { return race(start, program, text, stop); },
                [this](Race finished) {
                    race_ = std::move(finished);
                    render();
                });
}

QString ConstraintsTool::verdict() const
{
    if (program_.isEmpty())
        return tr("To have a general solver search from these rules alone, install Z3. On Debian or Ubuntu its package "
                  "is called z3.");
    if (!race_)
        return {};
    using enum Smt::Reply::Kind;
    const Smt::Reply reply = Smt::reply(race_->answer);
    if (reply.kind == Unknown)
        return tr("Z3 answers “unknown”: it gave up, which does not say whether there is a solution.");
    if (reply.kind == Timeout)
        return tr("Z3 found no answer within its limit of %1 seconds.").arg(z3Limit.count());
    constexpr int longestQuote = 300;
    if (reply.kind == Error)
        //: %1 is Z3's own message, in English.
        return tr("Z3 reports an error: %1").arg(reply.error.left(longestQuote));
    if (reply.kind == Unsat)
        return tr("Z3 answers “unsat”: there is no solution. It took %L1 ms, and Pas a Pas took %L2 ms.")
            .arg(race_->milliseconds, 0, 'f', 0)
            .arg(race_->ourMilliseconds, 0, 'f', 2);
    return Smt::model(rules(), race_->answer) ? tr("Z3 answers “sat”: from the rules alone, it has found a solution.")
                                              : tr("Z3 ended without an answer.");
}

void ConstraintsTool::render()
{
    encoding_->setItemText(0, tr("An integer for each cell"));
    encoding_->setItemText(1, tr("An array of arrays"));
    encoding_->setAccessibleName(tr("Encoding"));
    save_->setText(tr("Save…"));
    text_->setAccessibleName(title());
    if (const QString text = script(); text != text_->toPlainText())
        text_->setPlainText(text);
    verdict_->setText(verdict());
    const auto model = race_ ? Smt::model(rules(), race_->answer) : std::nullopt;
    std::vector<BoardStrip::Figure> figures;
    if (model && race_->ours.count > 0)
        figures = {{Scene(puzzle(), *model), QStringLiteral("Z3: %L1 ms").arg(race_->milliseconds, 0, 'f', 0)},
                   {Scene(puzzle(), race_->ours.first),
                    QStringLiteral("Pas a Pas: %L1 ms").arg(race_->ourMilliseconds, 0, 'f', 2)}};
    models_->display(std::move(figures));
}

} // namespace pasapas
