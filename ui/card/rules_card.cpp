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

void RulesCard::describe(const RulesPtr& rules, const QString& title, const QString& author, bool guessed)
{
    if (rules == rules_ && title == title_ && author == author_ && guessed == guessed_)
        return;
    // Fog that clears is no reason to lose one's place in the text.
    if (rules->plan().annex.text != rules_->plan().annex.text || title != title_)
        rewind();
    rules_ = rules;
    title_ = title;
    author_ = author;
    guessed_ = guessed;
    fill();
}

QSize RulesCard::sizeHint() const
{
    // A long list scrolls, and does not squeeze the other cards. But a setter's text is what the player needs most.
    constexpr int mostLines = 15;
    return rules_->plan().annex.text.empty()
               ? StepCard::sizeHint().boundedTo({QWIDGETSIZE_MAX, fontMetrics().height() * mostLines})
               : StepCard::sizeHint();
}

void RulesCard::changeEvent(QEvent* event)
{
    StepCard::changeEvent(event);
    if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &RulesCard::fill, Qt::QueuedConnection);
}

bool RulesCard::eventFilter(QObject* watched, QEvent* event)
{
    if (const auto rule = cellsOf_.find(watched); rule != cellsOf_.end()) {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
            emit pointed(rule->second);
        else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
            emit pointed({});
    }
    return StepCard::eventFilter(watched, event);
}

void RulesCard::fill()
{
    cellsOf_.clear();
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
        own->setText(QString::fromStdString(written));
        own->setFont(RichLabel::fontOfSentences(own->font()));
        add(own, 0, 2);
        ++row;
        if (!rules.empty()) {
            QLabel* guess = newMutedLabel("guess");
            guess->setText(guessed_
                               ? tr("This file has no solution to test them by, so these rules are only a guess:")
                               : tr("Pas a Pas has recognised these rules. Point at one to see where it applies:"));
            add(guess, 0, 2);
            ++row;
        }
    }
    for (const auto& [kind, text, usual, drawn, cells] : rules) {
        if (!drawn) {
            QLabel* picture = newLabel("rulePicture", false);
            picture->setPixmap(rulePicture(*kind, fontMetrics().height() * 4, devicePixelRatioF(), usual));
            picture->setAccessibleName(Kinds::name(*kind));
            add(picture, 0, 1);
        }
        Text words;
        words.append({Kinds::name(*kind) + u'.', Role::Strong});
        auto* sentence = new RichLabel("rule");
        sentence->display({words + text});
        sentence->setAlignment(Qt::AlignVCenter);
        sentence->setFocusPolicy(drawn && !cells.empty() ? Qt::TabFocus : Qt::NoFocus);
        sentence->installEventFilter(this);
        cellsOf_[sentence] = cells - rules_->plan().annex.covered;
        add(sentence, drawn ? 0 : 1, drawn ? 2 : 1);
        ++row;
    }
    constexpr int longestTitle = 60;
    display({.title = title_.isEmpty() ? tr("The rules") : withoutControls(title_).left(longestTitle),
             //: %1 is the puzzle's author.
             .remark = author_.isEmpty() ? QString() : tr("by %1").arg(withoutControls(author_).left(longestTitle))},
            *rules_);
}

} // namespace pasapas
