#include "ui/watch/example_bar.h"

namespace pasapas {

ExampleBar::ExampleBar(Watching& watching)
    : watching_(watching), heading_(newMutedLabel("examples")), own_(newButton("ownGame"))
{
    QHBoxLayout* row = newRow({});
    for (const ClassExample& example : ClassExample::all()) {
        QToolButton* button = buttons_.emplace_back(newButton(example.key));
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [&watching, &example] { watching.show(&example); });
    }
    row->addWidget(own_);
    row->addStretch(1);
    connect(own_, &QToolButton::clicked, this, [&watching] { watching.show(nullptr); });
    connect(&watching, &Watching::puzzleChanged, this, &ExampleBar::render);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_);
    layout->addLayout(row);
    render();
}

void ExampleBar::render()
{
    heading_->setText(tr("Or watch a short example:"));
    for (std::size_t index = 0; const ClassExample& example : ClassExample::all()) {
        buttons_[index]->setText(example.shownName());
        buttons_[index++]->setChecked(&example == watching_.example());
    }
    own_->setText(tr("Back to my game"));
    own_->setVisible(watching_.example() != nullptr);
}

} // namespace pasapas
