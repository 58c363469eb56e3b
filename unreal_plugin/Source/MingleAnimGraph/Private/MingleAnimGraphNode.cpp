#include "MingleAnimGraphNode.h"

FText UMingleAnimGraphNode::GetNodeTitle(ENodeTitleType::Type TitleType) const
{
	return GetControllerDescription();
}

FText UMingleAnimGraphNode::GetControllerDescription() const
{
	return FText::FromString(TEXT("Mingle Gaze"));
}
