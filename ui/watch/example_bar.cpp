#include "ui/watch/example_bar.h"

namespace pasapas {

ExampleBar::ExampleBar() : heading_(newMutedLabel("examples")), own_(newButton("ownGame"))
{
    QHBoxLayout* row = newRow({});
    for (const ClassExample& example : ClassExample::all()) {
        QToolButton* button = buttons_.emplace_back(newButton(example.key));
        button->setCheckable(true);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, &example] { choose(&example); });
    }
    row->addWidget(own_);
    row->addStretch(1);
    connect(own_, &QToolButton::clicked, this, [this] { choose(nullptr); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(heading_);
    layout->addLayout(row);
    render();
}

void ExampleBar::choose(const ClassExample* example)
{
    current_ = example;
    render();
    emit chosen();
}

void ExampleBar::render()
{
    heading_->setText(tr("Or watch a short example:"));
    for (std::size_t index = 0; const ClassExample& example : ClassExample::all()) {
        buttons_[index]->setText(example.shownName());
        buttons_[index++]->setChecked(&example == current_);
    }
    own_->setText(tr("Back to my game"));
    own_->setVisible(current_ != nullptr);
}

} // namespace pasapas
