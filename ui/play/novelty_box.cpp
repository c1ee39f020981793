#include "ui/play/novelty_box.h"

#include "core/explain/composer.h"
#include "core/learn/lessons.h"

namespace pasapas {

NoveltyBox::NoveltyBox()
    : heading_(newLabel("noveltyHeading", false)),
      idea_(newMutedLabel("noveltyIdea")),
      lesson_(newButton("noveltyLesson")),
      known_(newButton("noveltyKnown"))
{
    setObjectName(QStringLiteral("novelty"));
    QFont bold = heading_->font();
    bold.setBold(true);
    heading_->setFont(bold);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(newRow({heading_, nullptr, lesson_, known_}));
    layout->addWidget(idea_);
    connect(lesson_, &QToolButton::clicked, this, [this] { emit lessonRequested(technique_); });
    connect(known_, &QToolButton::clicked, this, [this] { emit claimed(technique_); });
    render();
    hide();
}

void NoveltyBox::display(const std::optional<Step>& step, const Rules& rules, bool withIdea)
{
    setVisible(step.has_value());
    if (!step)
        return;
    technique_ = step->technique;
    idea_->setText(Composer(rules, {}).sentence(Lessons::idea(*step, rules), {}).plain());
    idea_->setVisible(withIdea);
}

void NoveltyBox::render()
{
    heading_->setText(QStringLiteral("★ ") + tr("New technique"));
    lesson_->setText(tr("Its lesson"));
    known_->setText(tr("I know it"));
    known_->setToolTip(tr("From now on, hints will use it first and tell it briefly"));
}

} // namespace pasapas
