#include "ui/present/slide.h"

namespace pasapas {

std::vector<Slide::Line> Slide::lines() const
{
    std::vector<Line> lines;
    const auto add = [&lines](const Text& text, Scene shown, const Highlights& marks) {
        shown.marks.add(marks);
        for (Text& sentence : text.sentences()) {
            lines.push_back({std::move(sentence), shown});
            lines.back().scene.marks.nameBoxes(lines.back().sentence, *shown.rules);
        }
    };
    const bool unfolds = told.lineByLine && !told.links.empty();
    const Scene& during = unfolds && before ? *before : scene;
    add(told.text, during, unfolds ? Highlights() : told.highlights);
    for (const View& link : told.links)
        add(link.text, during, link.highlights);
    const std::size_t argued = lines.size();
    add(told.conclusion, scene, told.highlights);
    for (Line& line : std::span(lines).subspan(argued))
        line.concludes = true;
    if (lines.empty())
        lines.push_back({{}, scene});
    return lines;
}

} // namespace pasapas
