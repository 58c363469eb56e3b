#pragma once

#include "AnimGraphNode_SkeletalControlBase.h"
#include "CoreMinimal.h"
#include "MingleAnimNode.h"
#include "MingleAnimGraphNode.generated.h"

/** Shows the actor's gaze and blinks, the nods of its VHBodyLanguage, and the lips of its VHFaceAnimation. */
UCLASS()
class MINGLEANIMGRAPH_API UMingleAnimGraphNode : public UAnimGraphNode_SkeletalControlBase
{
	GENERATED_BODY()

public:
	UPROPERTY(EditAnywhere, Category = "Settings")
	FMingleAnimNode Node;

	virtual FText GetNodeTitle(ENodeTitleType::Type TitleType) const override;

protected:
	virtual FText GetControllerDescription() const override;
	virtual const FAnimNode_SkeletalControlBase* GetNode() const override { return &Node; }
};
