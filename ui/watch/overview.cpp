#include "ui/watch/overview.h"

#include "core/explain/composer.h"
#include "ui/card/rich_label.h"

namespace pasapas {

Overview::Overview(Playhead& playhead, const Settings& settings)
    : playhead_(playhead), settings_(settings), summary_(new RichLabel("summary")), view_(new OutlineView("solveParts"))
{
    summary_->setFont(font());
    QHBoxLayout* heading = newRow({summary_});
    heading->setContentsMargins(6, 0, 6, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addWidget(view_, 1);

    connect(&playhead, &Playhead::loaded, this, &Overview::load);
    connect(&playhead, &Playhead::moved, this, &Overview::follow);
    connect(&settings, &Settings::changed, this, &Overview::render);
    connect(summary_, &RichLabel::stepChosen, &playhead, &Playhead::seek);
    connect(view_, &OutlineView::stepChosen, &playhead, &Playhead::seek);
    load();
}

void Overview::load()
{
    const SolvePtr& solve = playhead_.solve();
    view_->load(solve ? std::shared_ptr<const Outline>(solve, &solve->outline) : nullptr);
    render();
}

void Overview::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    follow();
}

void Overview::follow()
{
    if (isVisible())
        view_->follow(playhead_.step());
}

Text Overview::uses(const Outline& outline)
{
    QStringList counts;
    const auto add = [&counts](QString name, qsizetype count) {
        // A line breaks only between two of them.
        counts.prepend(QStringLiteral("%1\u00A0×\u00A0%L2").arg(name.replace(u' ', u'\u00A0')).arg(count));
    };
    for (const auto [technique, count] : outline.techniques())
        add(Names::technique(technique), count);
    if (const auto& guesses = outline.recording().guesses(); !guesses.empty())
        add(Names::event(EventKind::Guess), std::ssize(guesses));
    return Text(counts.join(u", "));
}

Text Overview::landmarks(const Outline& outline)
{
    const Composer composer(outline.recording().start().rules(), {});
    const auto tell = [&](const QString& pattern, const Outline::Part& part) {
        Text link;
        //: A link to a step.
        link.append({tr("step %L1").arg(part.first).replace(u' ', QChar::Nbsp), Role::Strong, {}, part.first});
        return composer.sentence(pattern, {{"step", link}, {"name", Text(OutlineView::nameOf(outline, part))}});
    };
    Text text;
    if (const auto& hardest = outline.hardest())
        //: {step} reads "step 12", and {name} is that of a technique.
        text += tell(tr("The hardest is {step} ({name})."), *hardest);
    if (const auto& crux = outline.crux())
        text += tell(tr("{step} breaks the puzzle open."), *crux);
    return text;
}

void Overview::render()
{
    std::vector<Text> paragraphs;
    if (const SolvePtr& solve = playhead_.solve())
        paragraphs = {uses(solve->outline), landmarks(solve->outline)};
    std::erase_if(paragraphs, [](const Text& text) { return text.plain().isEmpty(); });
    summary_->display(paragraphs);
    QStringList spoken;
    for (const Text& paragraph : paragraphs)
        spoken << paragraph.plain();
    view_->setAccessibleName(tr("Outline of the solve"));
    view_->setAccessibleDescription(spoken.join(u". "));
    view_->reword(settings_.notation());
}

} // namespace pasapas
