//! What a name becomes once the namespace and the remapping rules are applied.
//!
//! rcl does this for topics and services but r2r does not tell the result, which error messages
//! need. Actions are made of plain services here, so their names are remapped here as well.

/// One node's place in the graph.
#[derive(Debug)]
pub struct Names {
    node: String,
    namespace: String,
    rules: Vec<(String, String)>,
}

impl Names {
    /// Takes the rules that concern this node from a command line.
    pub fn new(node: &str, namespace: &str, arguments: &[String]) -> Self {
        let rules = arguments
            .windows(2)
            .filter(|pair| pair[0] == "-r" || pair[0] == "--remap")
            .filter_map(|pair| {
                let (from, to) = pair[1].split_once(":=")?;
                let from = from.replace("rostopic://", "").replace("rosservice://", "");
                match from.split_once(':') {
                    Some((only_for, from)) => (only_for == node).then(|| (from.to_owned(), to.to_owned())),
                    None => Some((from, to.to_owned())),
                }
            })
            .collect();
        Self { node: node.to_owned(), namespace: namespace.trim_end_matches('/').to_owned(), rules }
    }

    /// The node's own full name.
    pub fn node(&self) -> String {
        format!("{}/{}", self.namespace, self.node)
    }

    /// The full name. As in rcl, the first rule that matches wins.
    pub fn resolve(&self, name: &str) -> String {
        let name = self.expand(name);
        self.rules.iter().find(|(from, _)| self.expand(from) == name).map_or(name, |(_, to)| self.expand(to))
    }

    fn expand(&self, name: &str) -> String {
        match name.strip_prefix('~') {
            Some(private) => format!("{}{private}", self.node()),
            None if name.starts_with('/') => name.to_owned(),
            None => format!("{}/{name}", self.namespace),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolve(namespace: &str, arguments: &str, name: &str) -> String {
        let arguments: Vec<_> = arguments.split(' ').map(String::from).collect();
        Names::new("coc", namespace, &arguments).resolve(name)
    }

    #[test]
    fn names_expand_in_the_namespace() {
        assert_eq!(resolve("/", "", "joint_states"), "/joint_states");
        assert_eq!(resolve("/left", "", "joint_states"), "/left/joint_states");
        assert_eq!(resolve("/left", "", "~/stop"), "/left/coc/stop");
        assert_eq!(resolve("/left", "", "/tf"), "/tf");
    }

    #[test]
    fn the_first_rule_for_this_node_wins() {
        let rules = "-r other:a:=x -r coc:/left/a:=y --remap a:=z -r rosservice://~/stop:=/halt -p b:=c";
        assert_eq!(resolve("/left", rules, "a"), "/left/y");
        assert_eq!(resolve("/left", rules, "~/stop"), "/halt");
        assert_eq!(resolve("/left", rules, "b"), "/left/b");
    }
}
