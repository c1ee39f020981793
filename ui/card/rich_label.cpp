#include "ui/card/rich_label.h"

#include "ui/common/theme.h"

namespace pasapas {

RichLabel::RichLabel(const char* name)
{
    setObjectName(QLatin1String(name));
    setTextFormat(Qt::RichText);
    setWordWrap(true);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setFocusPolicy(Qt::NoFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    QFont type = font();
    type.setPointSizeF(type.pointSizeF() * 1.12);
    setFont(type);
    connect(this, &QLabel::linkHovered, this, [this](const QString& link) { emit pointed(spanAt(link).cells); });
    connect(this, &QLabel::linkActivated, this, [this](const QString& link) {
        if (const int step = spanAt(link).step; step > 0)
            emit stepChosen(step);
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
    const Theme& theme = Theme::current();
    links_.clear();
    QString html;
    for (const Text& paragraph : paragraphs) {
        const bool last = &paragraph == &paragraphs.back();
        html += QStringLiteral("<p style='margin:0 0 %1px 0; line-height:108%; color:%2'>")
                    .arg(last ? 0 : 6)
                    .arg((muted-- > 0 ? theme.muted : theme.ink).name());
        for (const Span& span : paragraph.spans()) {
            if (span.role == Role::Plain) {
                html += span.words.toHtmlEscaped();
                continue;
            }
            const bool link = span.step > 0;
            const QString style = QStringLiteral("font-weight:600; color:%1; text-decoration:%2")
                                      .arg((link ? theme.player : theme.inkOf(span.role)).name(),
                                           QLatin1String(link ? "underline" : "none"));
            html += QStringLiteral("<a href='%1' style='%2'>%3</a>")
                        .arg(QString::number(links_.size()), style, span.words.toHtmlEscaped());
            links_.push_back(span);
        }
        html += QStringLiteral("</p>");
    }
    setText(html);
}

void RichLabel::leaveEvent(QEvent* event)
{
    QLabel::leaveEvent(event);
    emit pointed({});
}

} // namespace pasapas
