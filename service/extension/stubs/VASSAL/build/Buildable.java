package VASSAL.build;

public interface Buildable {
  void build(org.w3c.dom.Element element);
  void addTo(Buildable parent);
  void add(Buildable child);
  org.w3c.dom.Element getBuildElement(org.w3c.dom.Document document);
}
