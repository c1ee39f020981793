#pragma once

#include <QString>

#include <array>
#include <optional>
#include <vector>

class QUrl;

namespace pasapas {

/// The chapters of docs/manual in one language, and where things are in them.
class Manual {
public:
    /// In reading order.
    static constexpr std::array files{"first-steps.md", "playing.md",   "methods.md",     "watching.md",
                                      "learning.md",    "reasoning.md", "own-puzzles.md", "teaching.md"};

    struct Section {
        QString title;
        int position = 0; ///< In the document that the chapter's Markdown makes.
    };
    struct Chapter {
        QString markdown;
        QString searchable;            ///< Position for position.
        std::vector<Section> sections; ///< The first has the chapter's own title.
    };
    /// It means the same in every language.
    struct Place {
        int chapter = 0;
        int section = 0;

        bool operator==(const Place&) const = default;
    };
    struct Match {
        Place place;
        int position = 0;
        int length = 0;
    };

    explicit Manual(const QString& language);

    const QString& language() const { return language_; }
    const std::vector<Chapter>& chapters() const { return chapters_; }
    const Section& section(Place place) const { return chapters_.at(place.chapter).sections.at(place.section); }
    Place placeAt(int chapter, int position) const;
    /// Where a link in that chapter leads. A heading's anchor is the one that GitHub gives it.
    std::optional<Place> resolve(const QUrl& link, int from = 0) const;
    /// In reading order, whatever the case and the accents.
    std::vector<Match> find(const QString& words) const;

private:
    QString language_;
    std::vector<Chapter> chapters_;
};

} // namespace pasapas
