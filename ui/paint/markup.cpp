#include "ui/paint/markup.h"

namespace pasapas {

QString htmlOf(const std::vector<Text>& paragraphs, const Theme& theme, int gap, int muted)
{
    int linked = 0;
    QString html;
    for (const Text& paragraph : paragraphs) {
        const bool last = &paragraph == &paragraphs.back();
        html += QStringLiteral("<p style='margin:0 0 %1px 0; line-height:108%; color:%2'>")
                    .arg(last ? 0 : gap)
                    .arg((muted-- > 0 ? theme.muted : theme.ink).name());
        for (const Span& span : paragraph.spans()) {
            if (!isAnchor(span)) {
                html += span.words.toHtmlEscaped();
                continue;
            }
            const bool link = span.step > 0;
            const QString style = QStringLiteral("font-weight:600; color:%1; text-decoration:%2")
                                      .arg((link ? theme.player : theme.inkOf(span.role)).name(),
                                           QLatin1String(link ? "underline" : "none"));
            html += QStringLiteral("<a href='%1' style='%2'>%3</a>")
                        .arg(QString::number(linked++), style, span.words.toHtmlEscaped());
        }
        html += QStringLiteral("</p>");
    }
    return html;
}

} // namespace pasapas
