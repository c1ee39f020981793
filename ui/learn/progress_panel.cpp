#include "ui/learn/progress_panel.h"

#include "core/explain/names.h"
#include "core/learn/progress_tracker.h"
#include "ui/common/clock_text.h"
#include "ui/common/known_dialog.h"
#include "ui/learn/time_chart.h"

#include <QToolButton>
#include <QTreeWidget>

namespace pasapas {
namespace {

/// None for the last, which has all but the classic games.
std::optional<Grade> gradeOfRow(int row)
{
    return row < std::ssize(allGrades) ? std::optional(allGrades.at(row)) : std::nullopt;
}

} // namespace

ProgressPanel::ProgressPanel(ProgressTracker& tracker)
    : tracker_(tracker),
      times_(newTable("times", 5)),
      chart_(new TimeChart),
      skills_(newTable("skills", 4)),
      timesKey_(newMutedLabel("timesKey")),
      skillsKey_(newMutedLabel("skillsKey")),

      known_(newButton("editKnown")),
      reset_(newButton("resetProgress"))
{
    for (std::size_t row = 0; row <= allGrades.size(); ++row)
        times_->addTopLevelItem(new QTreeWidgetItem);
    const std::vector<Progress::Finish>& games = tracker.progress().games;
    times_->setCurrentItem(times_->topLevelItem(games.empty()          ? 0
                                                : games.back().classic ? static_cast<int>(games.back().grade.value())
                                                                       : static_cast<int>(allGrades.size())));
    times_->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    times_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    times_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(newRow({known_, nullptr, reset_}));
    layout->addWidget(times_);
    layout->addWidget(timesKey_);
    layout->addWidget(chart_);
    layout->addWidget(skills_, 1000);
    layout->addWidget(skillsKey_);
    layout->addStretch(1);
    connect(&tracker, &ProgressTracker::changed, this, &ProgressPanel::render);
    connect(times_, &QTreeWidget::currentItemChanged, this, &ProgressPanel::showTimes);
    connect(known_, &QToolButton::clicked, this, [this] { (new KnownDialog(tracker_, this))->open(); });
    connect(reset_, &QToolButton::clicked, this, &ProgressPanel::reset);

    connect(skills_, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        emit taskRequested({Task::Kind::Practice, static_cast<Technique>(item->data(0, Qt::UserRole).toInt())});
    });
    render();
}

void ProgressPanel::reset()
{
    if (confirm(this,
                tr("Forget all your times, practice and finished lessons? That cannot be undone. Your games are kept."),
                tr("Forget them")))
        tracker_.update([](Progress& progress) { progress = {}; });
}

void ProgressPanel::showTimes()
{
    chart_->display(tracker_.progress().timesAt(gradeOfRow(std::max(times_->currentIndex().row(), 0))));
}

void ProgressPanel::render()
{
    const Progress& progress = tracker_.progress();
    const Path path = tracker_.path();
    known_->setText(tr("What I know…"));
    reset_->setText(tr("Reset…"));
    reset_->setEnabled(progress != Progress());
    times_->setHeaderLabels({tr("Grade"), tr("Games"), tr("Median"), tr("No help"), tr("Best")});
    timesKey_->setText(
        tr("A grade counts every classic 9×9 that you finished from its givens, and Other puzzles all the rest. No "
           "help counts those with no "
           "hint, green frame, check, filled singles or look at the solver, and Best is the fastest of them."));
    times_->setAccessibleName(tr("Times by grade"));
    for (int row = 0; row < times_->topLevelItemCount(); ++row) {
        const std::optional<Grade> grade = gradeOfRow(row);
        std::vector<std::chrono::seconds> times = progress.timesAt(grade);
        std::ranges::sort(times);
        QTreeWidgetItem* item = times_->topLevelItem(row);
        item->setText(0, grade ? Names::grade(*grade) : tr("Other puzzles"));
        item->setText(1, QString::number(times.size()));
        item->setText(2, times.empty() ? QStringLiteral("–")
                                       : clockText((times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2));
        const std::vector<std::chrono::seconds> unaided = progress.unaidedTimesAt(grade);
        item->setText(3, QString::number(unaided.size()));
        item->setText(4, unaided.empty() ? QStringLiteral("–") : clockText(unaided.front()));
    }
    showTimes();
    skills_->clear();
    skills_->setHeaderLabels({tr("Technique"), tr("Stuck"), tr("Exercises"), QString()});
    skillsKey_->setText(tr("Stuck counts the games in which a hint showed you the technique. Exercises gives those "
                           "solved with no help and no wrong answer, out of those tried. Three in a row master it."));
    skillsKey_->setVisible(!progress.skills.empty());
    skills_->setAccessibleName(tr("How each technique is going"));
    skills_->setVisible(!progress.skills.empty());
    for (const auto& [technique, skill] : progress.skills) {
        auto* item = new QTreeWidgetItem(skills_, {Names::technique(technique), QString::number(skill.hinted),
                                                   QStringLiteral("%1/%2").arg(skill.unaided).arg(skill.tried),
                                                   path.standing(technique)});
        item->setData(0, Qt::UserRole, static_cast<int>(technique));
    }
}

} // namespace pasapas
