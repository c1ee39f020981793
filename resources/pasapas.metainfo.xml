<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>pasapas</id>
  <name>Pas a Pas</name>
  <summary>Play sudoku, and learn to solve it step by step</summary>
  <summary xml:lang="ca">Juga al sudoku i aprèn a resoldre’l pas a pas</summary>
  <summary xml:lang="es">Juega al sudoku y aprende a resolverlo paso a paso</summary>
  <description>
    <p>A sudoku game that teaches. Each hint is a short proof drawn on the board, for a puzzle that you type, paste or photograph, and for modern variants too.</p>
    <p xml:lang="ca">Un joc de sudoku que ensenya. Cada pista és una demostració breu dibuixada a la graella, per a un sudoku que escriguis, enganxis o fotografiïs, i també per a les variants modernes.</p>
    <p xml:lang="es">Un juego de sudoku que enseña. Cada pista es una demostración breve dibujada en la cuadrícula, para un sudoku que escribas, pegues o fotografíes, y también para las variantes modernas.</p>
    <p>Take the lessons, watch the solver guess and go back, present it to a class, and print worksheets.</p>
    <p xml:lang="ca">Fes les lliçons, mira com el resolutor fa suposicions i torna enrere, presenta-ho a classe i imprimeix fitxes.</p>
    <p xml:lang="es">Haz las lecciones, mira cómo el resolutor hace suposiciones y vuelve atrás, preséntalo en clase e imprime fichas.</p>
  </description>
  <launchable type="desktop-id">pasapas.desktop</launchable>
  <provides>
    <binary>pasapas</binary>
    <binary>pasapas-cli</binary>
    <mediatype>application/x-pasapas-game</mediatype>
  </provides>
  <languages>
    <lang>ca</lang>
    <lang>en</lang>
    <lang>es</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
