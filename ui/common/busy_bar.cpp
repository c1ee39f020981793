#include "ui/common/busy_bar.h"

#include "ui/common/scale.h"

#include <QProgressBar>

namespace pasapas {

BusyBar::BusyBar(Job& job, Wording wording)
    : label_(newLabel("busy")), cancel_(newButton("cancel")), wording_(std::move(wording))
{
    auto* bar = new QProgressBar;
    bar->setRange(0, 0);
    bar->setTextVisible(false);
    bar->setFixedWidth(scaled(80));
    QHBoxLayout* row = newRow({label_, bar, cancel_});
    row->setStretch(0, 1);
    QVBoxLayout* layout = makeCard(this);
    layout->setContentsMargins(18, 6, 6, 6);
    layout->addLayout(row);
    hide();

    tick_.setInterval(150);
    connect(&tick_, &QTimer::timeout, this, [this] {
        render();
        show();
    });
    connect(&job, &Job::runningChanged, this, [this](bool running) {
        if (running) {
            tick_.start();
        } else {
            tick_.stop();
            hide();
        }
    });
    connect(cancel_, &QToolButton::clicked, &job, [this, &job] {
        job.cancel();
        emit cancelled();
    });
}

void BusyBar::render()
{
    cancel_->setText(tr("Cancel"));
    label_->setText(wording_());
}

} // namespace pasapas
