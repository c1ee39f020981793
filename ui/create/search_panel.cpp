#include "ui/create/search_panel.h"

#include "core/explain/setter_teller.h"
#include "core/setter/fewest.h"
#include "ui/board/board_widget.h"
#include "ui/common/busy_bar.h"

#include <QCheckBox>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QThread>
#include <QToolButton>

#include <mutex>
#include <thread>

namespace pasapas {

struct SearchPanel::Progress {
    std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    std::atomic<int> done = 0;
    std::atomic<int> total = 0;
    std::mutex mutex;
    std::vector<Puzzle> found;

    /// Returns whether it got to the end.
    bool run(const Puzzle& solved, int clues, const CellSet& kept, const std::stop_token& cancel)
    {
        std::stop_source enough;
        const std::stop_callback passOn(cancel, [&enough] { enough.request_stop(); });
        const FewestSearch search(solved, clues, kept, cancel);
        total = search.partCount();
        const auto keep = [&](const Puzzle& puzzle) {
            const std::scoped_lock lock(mutex);
            if (found.size() < listLimit)
                found.push_back(puzzle);
            else
                enough.request_stop();
        };
        std::atomic<int> next = 0;
        std::vector<std::jthread> workers(QThread::idealThreadCount());
        for (std::jthread& worker : workers)
            worker = std::jthread([&] {
                for (int part = next++; part < total && !enough.stop_requested(); part = next++, ++done)
                    search.search(part, keep, enough.get_token());
            });
        workers.clear();
        return !enough.stop_requested();
    }
};

SearchPanel::SearchPanel(const BoardWidget& board)
    : board_(board),
      question_(newLabel("searchQuestion")),
      clues_(newSpinBox("clueCount", 0, 0)),
      start_(newButton("startSearch")),
      keep_(new QCheckBox),
      outcome_(newMutedLabel("searchOutcome")),
      list_(newListWidget("foundPuzzles"))
{
    keep_->setObjectName(QStringLiteral("keepSelected"));
    keep_->setFocusPolicy(Qt::TabFocus);
    list_->setUniformItemSizes(true);
    auto* busy = new BusyBar(job_, [this] {
        return progress_ ? SetterTeller::progress(progress_->done, progress_->total,
                                                  std::chrono::steady_clock::now() - progress_->began, list_->count())
                         : QString();
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    QHBoxLayout* row = newRow({question_, clues_, start_});
    row->setStretch(0, 1);
    layout->addLayout(row);
    layout->addWidget(keep_);
    layout->addWidget(busy);
    layout->addWidget(outcome_);
    layout->addWidget(list_, 1000);
    layout->addStretch(1);

    tick_.setInterval(200);
    connect(&tick_, &QTimer::timeout, this, &SearchPanel::listNew);
    connect(&job_, &Job::runningChanged, this, [this](bool running) {
        running ? tick_.start() : tick_.stop();
        render();
    });
    connect(start_, &QToolButton::clicked, this, &SearchPanel::start);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            emit chosen(Puzzle(list_->item(row)->data(Qt::UserRole).value<Puzzle>()));
    });
    render();
}

void SearchPanel::setSolution(const Puzzle& solved, int givens)
{
    if (solved == solved_)
        return;

    if (solved.rules != solved_.rules || clues_->maximum() == 0) {
        clues_->setMaximum(solved.rules->cellCount());
        // The fewest that any ordinary sudoku of each size has.
        const int size = solved.rules->size();
        const int fewest = size == 9 ? 17 : size == 8 ? 14 : size == 6 ? 8 : size;
        clues_->setValue(solved.rules->plan().plain() ? fewest : givens);
    }
    solved_ = solved;
    progress_.reset();
    job_.cancel();
    list_->clear();
    render();
}

void SearchPanel::start()
{
    progress_ = std::make_shared<Progress>();
    complete_ = false;
    list_->clear();
    job_.start([progress = progress_, solved = solved_, clues = clues_->value(),
                kept = keep_->isChecked() ? board_.selection() : CellSet()](
                   const std::stop_token& stop) { return progress->run(solved, clues, kept, stop); },
               [this](bool complete) {
                   complete_ = complete;
                   render();
               });
}

void SearchPanel::listNew()
{
    if (progress_) {
        const std::scoped_lock lock(progress_->mutex);
        for (int row = list_->count(); row < std::ssize(progress_->found); ++row) {
            auto* item = new QListWidgetItem(QString::fromStdString(progress_->found[row].givens.line()));
            item->setData(Qt::UserRole, QVariant::fromValue(progress_->found[row]));
            list_->addItem(item);
        }
    }
    list_->setVisible(list_->count() > 0);
}

void SearchPanel::render()
{
    listNew();
    question_->setText(tr("Find every puzzle with this solution and this many givens:"));
    clues_->setAccessibleName(question_->text());
    start_->setText(tr("Search"));
    start_->setEnabled(!job_.running());
    keep_->setText(tr("Only those that give the selected cells"));
    list_->setAccessibleName(tr("Puzzles found"));
    outcome_->setVisible(progress_ && !job_.running());
    const int count = list_->count();
    outcome_->setText(!complete_ ? tr("The search stopped at %Ln puzzle(s). There may be more.", nullptr, count)
                      : count == 0
                          ? tr("The search is complete, and there is no such puzzle.")
                          : tr("The search is complete, and found %Ln puzzle(s). Choose one to put it on the board.",
                               nullptr, count));
}

} // namespace pasapas
