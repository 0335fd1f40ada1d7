# What the node waits for the operator to decide. Answer through the service `respond`.

# The prompt with this id is closed, and the node waits for nothing.
uint8 NONE=0
uint8 QUESTION=1
uint8 APPROVAL=2

# Never used twice, so a late answer cannot approve another plan.
string id
uint8 kind
# The question, or a heading for the plan.
string text
# The plan, in order.
string[] steps
