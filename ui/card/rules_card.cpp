#include "ui/card/rules_card.h"

#include "core/explain/kinds.h"
#include "ui/card/rich_label.h"
#include "ui/common/panel.h"
#include "ui/paint/rule_picture.h"

#include <QEvent>
#include <QGridLayout>

namespace pasapas {

RulesCard::RulesCard() : StepCard("rulesCard"), rows_(new QGridLayout)
{
    auto* list = new QWidget;
    list->setLayout(rows_);
    rows_->setContentsMargins({});
    rows_->setColumnStretch(1, 1);
    append(list);
}

void RulesCard::describe(const RulesPtr& rules, const QString& title, const QString& author)
{
    if (rules == rules_ && title == title_ && author == author_)
        return;
    rules_ = rules;
    title_ = title;
    author_ = author;
    rewind();
    fill();
}

QSize RulesCard::sizeHint() const
{
    // A long list scrolls, and does not squeeze the other cards.
    constexpr int mostLines = 15;
    return StepCard::sizeHint().boundedTo({QWIDGETSIZE_MAX, fontMetrics().height() * mostLines});
}

void RulesCard::changeEvent(QEvent* event)
{
    StepCard::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &RulesCard::fill, Qt::QueuedConnection);
}

void RulesCard::fill()
{
    qDeleteAll(rows_->parentWidget()->findChildren<QLabel*>());
    int row = 0;
    const auto add = [&](QWidget* widget, int column, int span) {
        rows_->addWidget(widget, row, column, 1, span);
        widget->show();
    };
    const std::vector<Kinds::Rule> rules = Kinds::rulesOf(rules_->plan());
    // A setter may give a cage or a line a meaning of their own.
    if (const std::string& written = rules_->plan().annex.text; !written.empty()) {
        QLabel* own = newLabel("setterText");
        //: %1 is the setter's own text, in whatever language.
        own->setText(tr("The setter writes: %1").arg(QString::fromStdString(written)));
        add(own, 0, 2);
        ++row;
        if (!rules.empty()) {
            QLabel* guess = newMutedLabel("guess");
            guess->setText(tr("Pas a Pas guesses that the marks have their usual meanings:"));
            add(guess, 0, 2);
            ++row;
        }
    }
    for (const auto& [kind, text, usual] : rules) {
        QLabel* picture = newLabel("rulePicture", false);
        picture->setPixmap(rulePicture(*kind, fontMetrics().height() * 4, devicePixelRatioF(), usual));
        picture->setAccessibleName(Kinds::name(*kind));
        Text words;
        words.append({Kinds::name(*kind) + u'.', Role::Strong});
        auto* sentence = new RichLabel("rule");
        sentence->display({words + text});
        sentence->setAlignment(Qt::AlignVCenter);
        add(picture, 0, 1);
        add(sentence, 1, 1);
        ++row;
    }
    constexpr int longestTitle = 60;
    display({.title = title_.isEmpty() ? tr("The rules") : withoutControls(title_).left(longestTitle),
             //: %1 is the puzzle's author.
             .remark = author_.isEmpty() ? QString() : tr("by %1").arg(withoutControls(author_).left(longestTitle))},
            *rules_);
}

} // namespace pasapas
