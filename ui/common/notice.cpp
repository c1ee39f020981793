#include "ui/common/notice.h"

#include "ui/common/announce.h"
#include "ui/common/icons.h"

namespace pasapas {

Notice::Notice(const char* name) : label_(newLabel(name)), close_(newButton("closeNotice", Look::Flat))
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 6, 8);
    layout->addWidget(label_, 1);
    layout->addWidget(close_, 0, Qt::AlignTop);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setFocusPolicy(Qt::NoFocus);
    // A long path must not widen the window.
    label_->setMinimumWidth(1);
    close_->setIcon(iconOf(Glyph::Close));
    connect(close_, &QToolButton::clicked, this, &QWidget::hide);
    hide();
    render();
}

void Notice::tell(Tone tone, Wording wording)
{
    wording_ = std::move(wording);
    setProperty("notice", tone == Tone::Problem ? "problem" : "info");
    restyle(this);
    render();
    show();
    announce(label_->text());
}

void Notice::report(const Wording& problem)
{
    if (problem)
        tell(Tone::Problem, problem);
}

void Notice::offer(QWidget* button)
{
    qobject_cast<QHBoxLayout*>(layout())->insertWidget(1, button);
}

void Notice::render()
{
    close_->setText(tr("Close"));
    close_->setToolTip(close_->text());
    if (wording_)
        label_->setText(wording_());
}

} // namespace pasapas
