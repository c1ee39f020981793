#include "ui/card/rich_label.h"

#include "ui/common/scale.h"
#include "ui/paint/markup.h"

namespace pasapas {

QFont RichLabel::fontOfSentences(QFont usual)
{
    usual.setPointSizeF(usual.pointSizeF() * 1.12);
    return usual;
}

RichLabel::RichLabel(const char* name)
{
    setObjectName(QLatin1String(name));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    setFont(fontOfSentences(font()));
    connect(this, &QLabel::linkHovered, this, [this](const QString& link) { emit pointed(spanAt(link).cells); });
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) {
        if (const int step = spanAt(link).step; step > 0) {
            // The words under the pointer are about to go.
            emit pointed({});
            emit stepChosen(step);
        }
    });
}

Span RichLabel::spanAt(const QString& link) const
{
    bool known = false;
    const std::size_t index = link.toUInt(&known);
    return known && index < links_.size() ? links_[index] : Span{};
}

void RichLabel::display(const std::vector<Text>& paragraphs, int muted)
{
    links_.clear();
    for (const Text& paragraph : paragraphs)
        std::ranges::copy_if(paragraph.spans(), std::back_inserter(links_), isAnchor);
    setText(htmlOf(paragraphs, Theme::current(), scaled(6), muted));
}

void RichLabel::leaveEvent(QEvent* event)
{
    QLabel::leaveEvent(event);
    emit pointed({});
}

} // namespace pasapas
